// Builds dist/cli, the bundled command, and dist/lib, the library with its type declarations.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { fromRoot } from './paths.js';

/** One bundle starts far sooner than hundreds of modules; what is rarely needed is split off. */
async function buildCommand() {
  await build({
    entryPoints: [fromRoot('src/cli/main.ts')],
    outdir: fromRoot('dist/cli'),
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minifyWhitespace: true,
    external: ['bufferutil', 'utf-8-validate'],
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
}

function buildLibrary() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot('.'));
  const { emitSkipped } = ts.createProgram([fromRoot('src/index.ts')], options).emit();
  if (emitSkipped) throw new Error('The library did not compile: run `npm run typecheck`.');
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
buildLibrary();
await buildCommand();
