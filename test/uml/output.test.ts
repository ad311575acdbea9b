import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { faultsIn, writeSheets } from '../../scripts/uml/folder.js';

const folder = mkdtempSync(join(tmpdir(), 'uml-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the UML check names each stale, missing, left over or unshown sheet, and writes nothing', () => {
  const sheets = new Map([
    ['a.svg', 'A'],
    ['b.svg', 'B'],
  ]);
  writeFileSync(join(folder, 'a.svg'), 'old');
  writeFileSync(join(folder, 'c.svg'), 'C');
  writeFileSync(join(folder, 'README.md'), '![A](a.svg) ![D](d.svg)');
  expect(faultsIn(folder, sheets).map((fault) => fault.split(' Run')[0])).toEqual([
    'uml/a.svg is out of date.',
    'uml/b.svg is out of date.',
    'uml/c.svg is out of date.',
    'uml/README.md shows d.svg, which is not a sheet.',
  ]);
  expect(readdirSync(folder).sort()).toEqual(['README.md', 'a.svg', 'c.svg']);

  writeSheets(folder, sheets);
  expect(faultsIn(folder, sheets)).toContain('uml/README.md does not show b.svg.');
  writeFileSync(join(folder, 'README.md'), '![A](a.svg) ![B](b.svg)');
  expect(faultsIn(folder, sheets)).toEqual([]);
});
