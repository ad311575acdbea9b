// Builds dist/cli, the bundled command, and dist/lib, the library with its type declarations.
import { rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import ts from 'typescript';
import { fromRoot } from '../paths.js';
import { licenceNotices } from './notices.js';

const ROOT = fromRoot('.');
const ENTRY = 'src/cli/main.ts';

/**
 * Rewrites imports of Node's built-in modules as calls of `process.getBuiltinModule`. An `import`
 * also loads the parts of a module that Node would otherwise defer, which slows the start.
 */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === 'require-call' ? undefined : { path, namespace: 'builtin' },
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: [
        `const builtin = process.getBuiltinModule('${path}');`,
        'export default builtin;',
        // Marked as pure, so that those not imported are dropped.
        ...Object.keys(process.getBuiltinModule(path)!).map(
          (name, at) =>
            `const part${at} = /* @__PURE__ */ Reflect.get(builtin, '${name}'); export { part${at} as '${name}' };`,
        ),
      ].join('\n'),
    }));
  },
};

/**
 * esbuild makes a chunk for each set of dynamic imports that share code, and every chunk takes time
 * to load. Making each dynamic import depend on the entry puts all the start-up code in one chunk.
 */
const oneStartChunk: Plugin = {
  name: 'one-start-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: relative(ROOT, join(resolveDir, path)).replaceAll(sep, '/'), namespace: 'lazy' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import './${ENTRY}'; export * from './${path}';`,
      resolveDir: ROOT,
    }));
  },
};

const BUNDLING = {
  absWorkingDir: ROOT,
  metafile: true,
  outdir: 'dist/cli',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  minify: true,
  plugins: [lazyBuiltins, oneStartChunk],
  external: ['bufferutil', 'utf-8-validate'],
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
} satisfies BuildOptions;

/** One bundle starts far sooner than hundreds of modules; what is rarely needed is split off. */
async function buildCommand(): Promise<void> {
  const bundles = await Promise.all([
    build({ ...BUNDLING, entryPoints: [ENTRY], splitting: true }),
    build({ ...BUNDLING, entryPoints: ['scripts/build/par-worker.ts'] }),
  ]);
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(fromRoot('dist/THIRD-PARTY-NOTICES.txt'), licenceNotices(ROOT, inputs));
}

function buildLibrary(): void {
  const config: unknown = ts.readConfigFile(fromRoot('tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const { emitSkipped } = ts.createProgram([fromRoot('src/index.ts')], options).emit();
  if (emitSkipped) throw new Error('The library did not compile: run `npm run typecheck`.');
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
buildLibrary();
await buildCommand().catch((error: unknown) => {
  // esbuild has already printed the errors that it found in the sources.
  if (!(error instanceof Error && 'errors' in error)) throw error;
  process.exitCode = 1;
});
