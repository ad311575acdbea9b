#!/usr/bin/env node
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
