import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { wrap } from '../../scripts/uml/draw/wrap.js';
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
  writeFileSync(join(folder, 'README.md'), '![A](a.svg) ![C](c.svg)');
  expect(faultsIn(folder, sheets).map((fault) => fault.split(' Run')[0])).toEqual([
    'uml/a.svg is stale.',
    'uml/b.svg is missing.',
    'uml/c.svg is left over.',
    'uml/README.md does not show b.svg.',
    'uml/README.md shows c.svg, which is not a sheet.',
  ]);
  expect(readdirSync(folder).sort()).toEqual(['README.md', 'a.svg', 'c.svg']);

  writeSheets(folder, sheets);
  writeFileSync(join(folder, 'README.md'), '![A](a.svg) ![B](b.svg)');
  expect(faultsIn(folder, sheets)).toEqual([]);
});

test('the UML wraps a long signature between its parameters', () => {
  expect(wrap('+ draw(grid: Map<string, Cell>, focus: Point): string[]', 40)).toEqual([
    '+ draw(grid: Map<string, Cell>,',
    'focus: Point): string[]',
  ]);
});
