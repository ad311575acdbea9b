#!/usr/bin/env node
if (!process.getBuiltinModule) {
  const needed = 'Node 20.19+, 22.13+ or 24+';
  console.error(`battleslugs: This needs ${needed}, and you have ${process.versions.node}.`);
  process.exit(1);
}

// Quicker than importing them, which loads their lazy parts too.
const { closeSync, existsSync } = process.getBuiltinModule('node:fs');
const { isatty } = process.getBuiltinModule('node:tty');

const entry = new URL('../dist/cli/main.js', import.meta.url);
// `npx battleslugs` in a fresh clone runs this file without installing anything first.
if (!existsSync(entry)) await import('../scripts/prepare.js');

// On exit Node aborts if it cannot reset a terminal that has hung up. It skips one that is closed.
const terminals = [0, 1, 2].filter((fd) => isatty(fd));
process.on('exit', () => terminals.filter((fd) => !isatty(fd)).forEach((fd) => closeSync(fd)));

const { main } = await import(entry.href);
process.exitCode = await main(process);

// A reader that has stalled holds the process open. It must not hold it against a signal.
for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM']) process.removeAllListeners(signal);
if (process.exitCode > 128) globalThis.setTimeout(() => process.exit(), 1000).unref();
