import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A fault that the person running the script can mend. It is shown without a stack trace. */
export class UmlError extends Error {}

/** Each file's name, and its SVG. */
type Sheets = ReadonlyMap<string, string>;

const svgsIn = (folder: string): string[] => readdirSync(folder).filter((n) => n.endsWith('.svg'));

export function writeSheets(folder: string, sheets: Sheets): void {
  for (const name of svgsIn(folder)) rmSync(join(folder, name));
  for (const [name, svg] of sheets) writeFileSync(join(folder, name), svg);
}

/** Every way in which the folder differs from the sheets. It writes nothing. */
export function faultsIn(folder: string, sheets: Sheets): string[] {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const present = svgsIn(folder);
  const shown = Array.from(read('README.md').matchAll(/\]\(([\w-]+\.svg)\)/g), ([, name]) => name!);
  return [...new Set([...sheets.keys(), ...present, ...shown])].sort().flatMap((name) => {
    const svg = present.includes(name) ? read(name) : undefined;
    if (svg !== sheets.get(name)) return `uml/${name} is out of date. Run "npm run uml".`;
    if (svg === undefined) return `uml/README.md shows ${name}, which is not a sheet.`;
    return shown.includes(name) ? [] : `uml/README.md does not show ${name}.`;
  });
}
