import { fromRoot } from '../paths.js';
import { faultsIn, writeSheets } from './folder.js';
import { divide } from './sheets/areas.js';
import { classSheet } from './sheets/class-sheet.js';
import { mainTypesSheet, overviewSheet } from './sheets/overview.js';
import { turnSheet } from './sheets/turn.js';
import { readProject } from './source/project.js';
import { UmlError } from './uml-error.js';

function drawSheets(model) {
  const areas = divide(model);
  return new Map([
    ['overview.svg', overviewSheet(areas, model)],
    ['main-types.svg', mainTypesSheet(model)],
    ['turn.svg', turnSheet(model)],
    ...areas.map((area) => [`${area.name}.svg`, classSheet(area, model)]),
  ]);
}

function main(flags) {
  if (flags.some((flag) => flag !== '--check')) {
    throw new UmlError('Usage: node scripts/uml/main.js [--check]');
  }
  const folder = fromRoot('uml');
  const model = readProject();
  const sheets = drawSheets(model);
  if (!flags.includes('--check')) writeSheets(folder, sheets);
  const faults = faultsIn(folder, sheets);
  if (faults.length > 0) throw new UmlError(faults.join('\n'));
  console.log(`uml/ is up to date: ${model.types.length} types, ${sheets.size} sheets.`);
}

try {
  main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UmlError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
