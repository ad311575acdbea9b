// Builds dist/cli, the bundled command, and dist/lib, the library with its type declarations.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import ts from 'typescript';
import { fromRoot } from '../paths.js';
import { licenceNotices } from './notices.js';

/** Importing a built-in module loads all its lazy parts too. Asking for it this way does not. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    const builtins = { filter: /^node:/, namespace: 'builtin' };
    bundler.onResolve({ filter: builtins.filter }, ({ path }) => ({ path, namespace: 'builtin' }));
    bundler.onLoad(builtins, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

/** One bundle starts far sooner than hundreds of modules; what is rarely needed is split off. */
async function buildCommand(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: fromRoot('.'),
    metafile: true,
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
    plugins: [lazyBuiltins],
    alias: { 'fast-wrap-ansi': fromRoot('scripts/build/no-wrap.ts') },
    external: ['bufferutil', 'utf-8-validate'],
    banner: {
      js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
    },
  });
  const notices = licenceNotices(fromRoot('.'), Object.keys(metafile.inputs));
  writeFileSync(fromRoot('dist/THIRD-PARTY-NOTICES.txt'), notices);
}

function buildLibrary(): void {
  const config: unknown = ts.readConfigFile(fromRoot('tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot('.'));
  const { emitSkipped } = ts.createProgram([fromRoot('src/index.ts')], options).emit();
  if (emitSkipped) throw new Error('The library did not compile: run `npm run typecheck`.');
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
buildLibrary();
await buildCommand();
