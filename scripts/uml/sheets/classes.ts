import type { Alias } from '../source/aliases.js';
import { signatureOf } from '../source/members.js';
import type { Model, Type } from '../source/model.js';
import { withoutImplied, type Relation } from '../source/relations.js';
import { aliasBox, box, FILLS, typeBox } from './box.js';
import { draw } from './graphviz.js';
import { lineOf, targetName, withoutRepeats } from './lines.js';

/** What goes on one of the sheets that draw types in full. */
export interface Area {
  readonly file: string;
  readonly title: string;
  readonly folder?: string;
  readonly types: readonly Type[];
  readonly aliases: readonly Alias[];
  readonly functions: readonly string[];
}

const CORE = 'src/core';
const MOST_HOLDERS = 6;
const LAYOUTS = ['', 'rankdir=LR', 'pack=16', 'rankdir=LR; pack=16'];
const TREE = 'rankdir=LR; ranksep=1.4; nodesep=0.2; edge [tailport=e, headport=w]';

/** The folder whose sheet draws a file. Only `core` and `battleslugs` are split by subfolder. */
export function folderOf(path: string): string {
  return /^src(\/(core|battleslugs)(?=\/))?(\/[^/]+(?=\/))?/.exec(`src/${path}`)![0];
}

/** Assigns every type to one sheet: the sheet of errors, or its folder's. */
export function divide({ types, files, checker }: Model): Area[] {
  const errors = types.filter(({ ancestors }) => ancestors.includes('Error'));
  const functions = files
    .filter(({ path }) => path.startsWith('core/'))
    .flatMap((file) => file.functions.map((node) => `+ ${signatureOf(node, checker)}`));
  const folders = [...new Set(files.map(({ path }) => folderOf(path)))].map((folder): Area => ({
    file: `${folder.replaceAll('/', '-')}.svg`,
    title: folder,
    folder,
    types: types.filter((type) => folderOf(type.path) === folder && !errors.includes(type)),
    aliases: files.filter(({ path }) => folderOf(path) === folder).flatMap((file) => file.aliases),
    functions: folder === CORE ? functions : [],
  }));
  const errorSheet = {
    file: 'errors.svg',
    title: 'Errors',
    types: errors,
    aliases: [],
    functions: [],
  };
  return [...folders, errorSheet].filter((area) => area.types.length > 0);
}

export function classSheet(area: Area, relations: readonly Relation[]): string {
  const isHere = (type: Type | string): type is Type => area.types.includes(type as Type);
  const own = withoutRepeats(relations.filter(({ from }) => isHere(from)));
  const isHeld = (type: Type): boolean =>
    own.some(({ to, multiplicity }) => to === type && multiplicity);
  const uses = own.filter(({ kind, to }) => kind === 'dependency' && isHere(to) && !isHeld(to));
  const enums = own.filter(
    ({ multiplicity, to }) => multiplicity && isHere(to) && to.kind === 'enumeration',
  );
  const fixed = own.filter((one) => one.kind !== 'dependency' && !enums.includes(one));
  // Two files of a folder may each have a type of one name.
  const idOf = ({ path, name }: Type): string => `${path} ${name}`;
  const boxes = new Map(area.types.map((type) => [idOf(type), typeBox(type)]));
  for (const [at, alias] of area.aliases.entries()) boxes.set(`alias ${at}`, aliasBox(alias));
  if (area.functions.length > 0) {
    const list = area.functions.map((text) => ({ text, isStatic: true }));
    boxes.set('functions', box('«utility»<br/><b>functions</b>', FILLS.class, [list]));
  }
  const lines = withoutImplied([...uses, ...enums], fixed).map((relation, at) => {
    const { from, to, multiplicity } = relation;
    const isHub = fixed.filter((one) => one.to === to && one.multiplicity).length > MOST_HOLDERS;
    if (isHere(to) && !(isHub && multiplicity)) return lineOf(relation, idOf(from), idOf(to));
    // A type from another sheet, or one that many hold, gets a small box per line to keep lines
    // short.
    const name = targetName(relation);
    boxes.set(`${name} ${at}`, box(name, FILLS.elsewhere));
    return lineOf(relation, idOf(from), `${name} ${at}`);
  });
  const nodes = Array.from(boxes, ([name, label]) => `"${name}" [label=${label}]`);
  return draw(area.title, [...nodes, ...lines], area.folder ? LAYOUTS : [TREE]);
}
