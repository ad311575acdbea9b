import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function read(folder, name) {
  return existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined;
}

function leftOvers(folder, sheets) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.svg') && !sheets.has(name))
    .sort();
}

/** `sheets` maps each file's name to its SVG. */
export function writeSheets(folder, sheets) {
  for (const name of leftOvers(folder, sheets)) rmSync(join(folder, name));
  for (const [name, svg] of sheets) writeFileSync(join(folder, name), svg);
}

/** Every way in which the folder differs from the sheets. It writes nothing. */
export function faultsIn(folder, sheets) {
  const names = [...sheets.keys()];
  const redraw = (name, state) =>
    `uml/${name} is ${state}. Run "npm run uml" and commit the result.`;
  const readme = read(folder, 'README.md') ?? '';
  const shown = Array.from(readme.matchAll(/!\[[^\]]*\]\(([^)]+\.svg)\)/g), ([, name]) => name);
  return [
    ...names
      .filter((name) => read(folder, name) !== sheets.get(name))
      .map((name) => redraw(name, existsSync(join(folder, name)) ? 'stale' : 'missing')),
    ...leftOvers(folder, sheets).map((name) => redraw(name, 'left over')),
    ...names
      .filter((name) => !shown.includes(name))
      .map((name) => `uml/README.md does not show ${name}.`),
    ...shown
      .filter((name) => !sheets.has(name))
      .map((name) => `uml/README.md shows ${name}, which is not a sheet.`),
  ];
}
