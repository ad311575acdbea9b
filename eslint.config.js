import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TERMINAL_LIBRARIES = ['chalk', 'commander', 'inquirer', '@inquirer/*'];
const INPUT_AND_OUTPUT = ['node:*', '!node:crypto', 'ws'];

/** Each folder may import only the folders listed before it. */
const LAYERS = ['core', 'computer', 'play', 'saves', 'network', 'render', 'terminal', 'cli'];
const PURE_LAYERS = ['core', 'computer', 'play'];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...LAYERS.slice(index + 1).map((outer) => `**/${outer}/**`),
          ...(PURE_LAYERS.includes(layer) ? [...TERMINAL_LIBRARIES, ...INPUT_AND_OUTPUT] : []),
        ],
      },
    ],
    'no-restricted-globals': ['error', 'process', 'console'],
  },
}));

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
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // An index that is in range by construction needs no branch that no test could reach.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  layerRules,
);
