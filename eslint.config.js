import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript';
import typescript from 'typescript-eslint';

const TERMINAL_LIBRARIES = ['chalk', 'commander', 'inquirer', '@inquirer/*'];
const INPUT_AND_OUTPUT = ['node:*', '!node:crypto', 'ws'];

const PURE = [...TERMINAL_LIBRARIES, ...INPUT_AND_OUTPUT];
const NEITHER_GAME = ['battleslugs', 'trekwars'];

/** Within Battleslugs, a folder may import only those listed before it. */
const SLUG_LAYERS = ['computer', 'board', 'review', 'records', 'play'];

/** The modes stand on all of those, and only the network's may import another. */
const MODES = { match: [], network: ['match'], hunt: [], puzzle: [] };

/** Keeps the files that match from importing some folders, and some libraries. */
function forbid(files, folders, libraries = []) {
  const patterns = [...[...folders, 'cli'].map((folder) => `**/${folder}/**`), ...libraries];
  return {
    files: [`src/${files}`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', 'process', 'console'],
    },
  };
}

const layerRules = [
  forbid('*.ts', ['terminal']),
  forbid('files/**', [...NEITHER_GAME, 'terminal']),
  forbid('core/*.ts', [...NEITHER_GAME, 'terminal'], PURE),
  forbid('core/*/**', [...NEITHER_GAME, 'terminal'], PURE),
  forbid('terminal/**', NEITHER_GAME),
  forbid('trekwars/**', ['battleslugs']),
  ...SLUG_LAYERS.map((layer, at) => {
    const above = [...SLUG_LAYERS.slice(at + 1), ...Object.keys(MODES)];
    return layer === 'computer'
      ? forbid('battleslugs/computer/**', ['trekwars', 'terminal', ...above], PURE)
      : forbid(`battleslugs/${layer}/**`, ['trekwars', ...above]);
  }),
  ...Object.entries(MODES).map(([mode, allowed]) => {
    const others = Object.keys(MODES).filter((other) => other !== mode && !allowed.includes(other));
    return forbid(`battleslugs/${mode}/**`, ['trekwars', ...others]);
  }),
];

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => resolve(dirname(file), fileName.replace(/\.js$/, '.ts')))
    .filter((path) => path.endsWith('.ts') && existsSync(path));
}

/** Counts type-only and dynamic imports too, which the published rules pass over. */
const noCycle = {
  create: (context) => ({
    Program(node) {
      const reached = new Set(importsOf(context.filename));
      for (const file of reached) for (const next of importsOf(file)) reached.add(next);
      if (reached.has(context.filename))
        context.report({ node, message: 'Part of an import cycle.' });
    },
  }),
};

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: {
        process: 'readonly',
        console: 'readonly',
        URL: 'readonly',
        performance: 'readonly',
      },
    },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { imports: { rules: { 'no-cycle': noCycle } } },
    rules: {
      'imports/no-cycle': 'error',
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // An index that is in range by construction needs no branch that no test could reach.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  layerRules,
);
