// Builds dist/cli, the bundled command, and dist/lib, the library with its type declarations.
import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { fromRoot } from './paths.js';

/** Swaps two kinds of import that would each delay the first frame by several milliseconds. */
const quickStart = {
  name: 'quick-start',
  setup(bundler) {
    const swap = (filter, namespace, contents) => {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      bundler.onLoad({ filter, namespace }, ({ path }) => ({ contents: contents(path) }));
    };
    // Importing a built-in module loads all its lazy parts too. Asking for it this way does not.
    swap(/^node:/, 'builtin', (name) => `module.exports = process.getBuiltinModule('${name}');`);
    // Inquirer's line wrapper loads locale data, and has no work: `Terminal` never lets it wrap.
    swap(/^fast-wrap-ansi$/, 'unwrapped', () => 'export const wrapAnsi = (text) => text;');
  },
};

/** One bundle starts far sooner than hundreds of modules; what is rarely needed is split off. */
async function buildCommand() {
  await build({
    entryPoints: readdirSync(fromRoot('src/cli'))
      .filter((name) => name === 'main.ts' || name.endsWith('-worker.ts'))
      .map((name) => fromRoot(`src/cli/${name}`)),
    outdir: fromRoot('dist/cli'),
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minifyWhitespace: true,
    plugins: [quickStart],
    external: ['bufferutil', 'utf-8-validate'],
    banner: {
      js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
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
