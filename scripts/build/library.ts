// Builds dist/lib, the library with its type declarations.
import { rmSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from '../paths.js';
import { SOURCE_FAULT } from '../setup/builds.js';

const config: unknown = ts.readConfigFile(fromRoot('tsconfig.json'), (path) =>
  ts.sys.readFile(path),
).config;
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot('.'));

rmSync(fromRoot('dist/lib'), { recursive: true, force: true });
if (ts.createProgram([fromRoot('src/index.ts')], options).emit().emitSkipped) {
  console.error('The library did not compile: run `npm run typecheck`.');
  process.exitCode = SOURCE_FAULT;
}
