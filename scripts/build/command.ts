// Builds dist/cli, the bundled command.
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { build, type BuildFailure, type BuildOptions, type Message, type Plugin } from 'esbuild';
import { fromRoot } from '../paths.js';
import { COMMAND, SOURCE_FAULT } from '../setup/builds.js';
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
  write: false,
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
    build({
      ...BUNDLING,
      entryPoints: ['scripts/build/par-worker.ts', 'scripts/build/copy-text.ts'],
    }),
  ]);
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const notices = licenceNotices(ROOT, inputs);

  // The entry goes first and comes back last, so that a build that has one is whole.
  const entry = fromRoot(COMMAND.entry);
  const draft = `${entry}.draft`;
  rmSync(entry, { force: true });
  rmSync(dirname(entry), { recursive: true, force: true });
  mkdirSync(dirname(entry), { recursive: true });
  for (const { path, contents } of bundles.flatMap(({ outputFiles }) => outputFiles))
    writeFileSync(basename(path) === basename(entry) ? draft : path, contents);
  writeFileSync(fromRoot('dist/THIRD-PARTY-NOTICES.txt'), notices);
  renameSync(draft, entry);
}

function blamesPackage({ location, text }: Message): boolean {
  return (
    location?.file.startsWith('node_modules/') === true || /^Could not resolve "[^.]/.test(text)
  );
}

await buildCommand().catch((error: unknown) => {
  // esbuild has already printed the errors that it found.
  if (!(error instanceof Error && 'errors' in error)) throw error;
  process.exitCode = (error as BuildFailure).errors.some(blamesPackage) ? 1 : SOURCE_FAULT;
});
