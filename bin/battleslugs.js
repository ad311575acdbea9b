#!/usr/bin/env node
// Node 12 must be able to parse this file, so it has no top-level `await` and no `?.`.
import { NODE_COMPLAINT } from './node-version.js';

async function start() {
  // This is quicker than `import`, which also loads the parts of a module that Node defers.
  const { closeSync, existsSync } = process.getBuiltinModule('node:fs');
  const { isatty } = process.getBuiltinModule('node:tty');

  const entry = new URL('../dist/cli/main.js', import.meta.url);
  // Only a clone has this script, which fetches and builds if the sources have changed.
  const setup = new URL('../scripts/setup/setup.js', import.meta.url);
  // npx and `npm link` reach this file through a link.
  // When it is run by its own path, as by the tests and the benchmark, any build will do.
  const isLinked = process.argv[1] !== import.meta.filename;
  if (isLinked ? existsSync(setup) : !existsSync(entry))
    await (await import(setup.href)).setUp('play');

  // On exit Node aborts if it cannot reset a terminal that has hung up. It skips one that is closed.
  const terminals = [0, 1, 2].filter((fd) => isatty(fd));
  process.on('exit', () => terminals.filter((fd) => !isatty(fd)).forEach((fd) => closeSync(fd)));

  const { main } = await import(entry.href);
  process.exitCode = await main(process);

  // If whatever reads our output has stalled, the process stays open. A signal must still end it.
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'])
    process.removeAllListeners(signal);
  if (process.exitCode > 128) globalThis.setTimeout(() => process.exit(), 1000).unref();
}

if (NODE_COMPLAINT) {
  console.error(`battleslugs: ${NODE_COMPLAINT}`);
  process.exitCode = 1;
} else start();
