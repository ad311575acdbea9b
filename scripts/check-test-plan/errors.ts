import { posix } from 'node:path';
import type { Model } from '../uml/source/model.js';
import { row, table } from './markdown.js';

/** Each error class, with the files that make one and those that look for one. */
export function errorTable({ types, files }: Model): string {
  const where = (pattern: string): string =>
    files
      .filter(({ text }) => RegExp(`\\b${pattern}\\b`).test(text))
      .map(({ path }) => `[${posix.basename(path, '.ts')}](../src/${path})`)
      .join(', ');
  const rows = types
    .filter(({ ancestors }) => ancestors.includes('Error'))
    .map(({ name, ancestors }) =>
      row([
        `\`${name}\``,
        `\`${ancestors[0]!}\``,
        where(`new ${name}`),
        where(`instanceof ${name}`),
      ]),
    );
  return table(['Class', 'Extends', 'Thrown in', 'Caught by name in'], rows.sort());
}
