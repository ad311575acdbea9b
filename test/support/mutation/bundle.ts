// Run in Stryker's copy of the project. Jest loads a test's hundreds of modules again for every mutant,
// so each of the given test files gets one bundle beside it.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const keepPlace = {
  name: 'keep-place',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path)),
      ),
      loader: 'ts',
    }));
  },
};

await build({
  entryPoints: process.argv.slice(2),
  outdir: 'test',
  outbase: 'test',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  plugins: [keepPlace],
  external: ['@jest/globals', '@lydell/node-pty', 'bufferutil', 'utf-8-validate'],
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
});
