// Fetches and builds whatever a clone lacks. Each step leaves its record last, so a run that is cut
// short at any point is finished by the next. Messages go to standard error, clear of what a script
// reads. This folder is plain JavaScript that imports no package, as none may be installed yet.
import { accessSync, constants } from 'node:fs';
import { COMMAND, isCurrent, LIBRARY, runBuild, SOURCE_FAULT } from './builds.js';
import { fromRoot, SetupError } from './clone.js';
import { fetchPackages, hasPackages } from './packages.js';

const GOALS = {
  play: { withTools: false, builds: [COMMAND] },
  tests: { withTools: true, builds: [COMMAND] },
  library: { withTools: true, builds: [COMMAND, LIBRARY] },
};

/** @type {(goal: keyof typeof GOALS) => Promise<void>} */
async function reach(goal) {
  const { withTools, builds } = GOALS[goal];
  const outdated = builds.filter((build) => !isCurrent(build));
  // The command is a bundle, so once it is built it needs no package.
  if (outdated.length === 0 && (!withTools || hasPackages(withTools))) return;
  accessSync(fromRoot('.'), constants.W_OK);

  let isFetched = !hasPackages(withTools);
  if (isFetched) await fetchPackages(withTools);
  for (const build of outdated) {
    let { status, errors } = await runBuild(build);
    if (status !== 0 && status !== SOURCE_FAULT && !isFetched) {
      // A package is there but does not work, as when a file of it has been lost.
      await fetchPackages(withTools);
      isFetched = true;
      ({ status, errors } = await runBuild(build));
    }
    process.stderr.write(errors);
    if (status !== 0) throw new SetupError('The build failed, for the reason above.');
  }
}

/**
 * Ends the process, with the reason, if the goal cannot be reached.
 * @type {(goal: keyof typeof GOALS) => Promise<void>}
 */
export async function setUp(goal) {
  try {
    await reach(goal);
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    if (!isSystemError && !(error instanceof SetupError)) throw error;
    const context = isSystemError ? 'This clone cannot be set up. ' : '';
    console.error(`battleslugs: ${context}${error.message}`);
    process.exit(1);
  }
}
