import { fromRoot } from '../paths.js';
import { faultsIn, UmlError, writeSheets } from './folder.js';
import { classSheet, divide } from './sheets/classes.js';
import { leadSheet } from './sheets/lead.js';
import { overviewSheet } from './sheets/overview.js';
import { PLANS } from './sheets/plans.js';
import { turnSheet } from './sheets/turn.js';
import { addShipFigures } from './source/figures.js';
import { readProject } from './source/model.js';
import { readRelations } from './source/relations.js';

try {
  const flags = process.argv.slice(2);
  if (flags.some((flag) => flag !== '--check')) throw new UmlError('Usage: npm run uml [--check]');
  const model = readProject();
  const relations = readRelations(model);
  await addShipFigures(model);
  const areas = divide(model);
  const sheets = new Map([
    ...PLANS.map((plan) => [plan.file, leadSheet(plan, model, relations)] as const),
    ['overview.svg', overviewSheet(areas, model)],
    ['turn.svg', turnSheet(model)],
    ...areas.map((area) => [area.file, classSheet(area, relations)] as const),
  ]);
  if (flags.length === 0) writeSheets(fromRoot('uml'), sheets);
  const faults = faultsIn(fromRoot('uml'), sheets);
  if (faults.length > 0) throw new UmlError(faults.join('\n'));
  console.log(`uml/ is up to date: ${model.types.length} types, ${sheets.size} sheets.`);
} catch (error) {
  if (!(error instanceof UmlError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
