// Readies a clone for its tests and scripts. With --library, which npm's `prepare` step passes, it
// also readies it to be packed, linked or installed from git.
// Node 12 must be able to parse this file, so it has no top-level `await`.
import { NODE_COMPLAINT } from '../bin/node-version.js';

// npx runs the `prepare` step silently, while its own cache folder is half made, and npm 11 never
// mends that folder if it is interrupted. So the work is left to bin/battleslugs.js, which runs next.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
if (command === 'exec' && event === 'prepare') process.exit();

if (NODE_COMPLAINT) {
  console.error(`battleslugs: ${NODE_COMPLAINT}`);
  process.exit(1);
}

import('./setup/setup.js').then(({ setUp }) =>
  setUp(process.argv.includes('--library') ? 'library' : 'tests'),
);
