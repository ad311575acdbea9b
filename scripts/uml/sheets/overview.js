import { arrange } from '../draw/arrange.js';
import { BOLD, box, headBox, row } from '../draw/boxes.js';
import { element, FAINT, INK, sheet } from '../draw/svg.js';
import { wrap } from '../draw/wrap.js';
import { UmlError } from '../uml-error.js';
import { edgeOf } from './class-sheet.js';

const COLUMNS = 66;
const TAB = { width: 40, height: 10 };

/** The types to learn first. */
const MAIN_TYPES =
  `Session FrontEnd FullScreenFrontEnd PlainFrontEnd Autosave GameStore GameView Player
  LocalPlayer PersonPlayer ComputerPlayer RemotePlayer Link Game Pact Match ShotLog Placement Board
  Slug Battle Scenario Ship Battleship Cruiser Corvette Repair`.split(/\s+/);

const folderOf = (path) => (path.includes('/') ? path.split('/')[0] : undefined);

function packageBox(folder, areas) {
  const compartments = areas.flatMap(({ name, types }) => {
    const names = types.filter(({ file }) => folderOf(file) === folder).map((type) => type.name);
    if (names.length === 0) return [];
    const lines = wrap(names.join(', '), COLUMNS, 0).map((line) => row([[line]]));
    return [[row([[`${name}.svg`, { ...BOLD, fill: FAINT }]]), ...lines]];
  });
  const body = box('package', [
    [row([[`src/${folder}`, BOLD]], { centred: true })],
    ...compartments,
  ]);
  const tab = element('rect', { y: -TAB.height, ...TAB, fill: 'none', stroke: INK });
  return { ...body, parts: [tab, ...body.parts] };
}

/** Which folder imports which, less every import that a longer route already implies. */
function folderImports(files, folders) {
  const imports = (from, to) =>
    from !== to &&
    files.some((file) => folderOf(file.path) === from && file.imports.map(folderOf).includes(to));
  const reaches = (from, to, seen) =>
    folders.some(
      (via) =>
        !seen.includes(via) &&
        imports(from, via) &&
        (imports(via, to) || reaches(via, to, [...seen, via])),
    );
  return folders.flatMap((from) =>
    folders
      .filter((to) => imports(from, to) && !reaches(from, to, [from, to]))
      .map((to) => [from, to]),
  );
}

export function overviewSheet(areas, { files }) {
  const folders = [...new Set(files.map(({ path }) => folderOf(path)))].filter(Boolean);
  const nodes = new Map(folders.map((folder) => [folder, packageBox(folder, areas)]));
  const edges = folderImports(files, folders).map(([from, to]) =>
    edgeOf({ kind: 'dependency', labels: ['«import»'] }, nodes.get(from), nodes.get(to)),
  );
  return sheet('Overview', arrange([{ nodes: [...nodes.values()], edges }], ['TB']));
}

export function mainTypesSheet({ types, relations }) {
  const nodes = new Map(
    MAIN_TYPES.map((name) => {
      const type = types.find((one) => one.name === name);
      if (type) return [type, headBox(type)];
      throw new UmlError(`src/ has no ${name}. Mend the list in scripts/uml/sheets/overview.js.`);
    }),
  );
  const edges = relations
    .filter(({ kind, from, to }) => kind !== 'dependency' && nodes.has(from) && nodes.has(to))
    .map((one) => edgeOf({ ...one, labels: [] }, nodes.get(one.from), nodes.get(one.to)));
  return sheet('The main types', arrange([{ nodes: [...nodes.values()], edges }], ['TB']));
}
