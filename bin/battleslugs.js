#!/usr/bin/env node
import { existsSync } from 'node:fs';

const entry = new URL('../dist/cli/main.js', import.meta.url);
// `npx battleslugs` in a fresh clone runs this file without installing anything first.
if (!existsSync(entry)) await import('../scripts/prepare.js');

const { main } = await import(entry.href);
process.exitCode = await main(process);
