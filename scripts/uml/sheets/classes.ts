import ts from 'typescript';
import { signatureOf, type Member } from '../source/members.js';
import type { Model, Type } from '../source/model.js';
import { withoutImplied, type Relation } from '../source/relations.js';
import { hasModifier, nameOf } from '../source/syntax.js';
import { box, draw, escape } from './graphviz.js';

/** What goes on one sheet. */
export interface Area {
  readonly file: string;
  readonly title: string;
  readonly folder?: string;
  readonly types: readonly Type[];
  readonly aliases: readonly string[];
  readonly functions: readonly string[];
}

const MODELS: Readonly<Record<string, { file: string; title: string }>> = {
  'src/core/battleslugs': { file: 'battleslugs.svg', title: 'Battleslugs: the model' },
  'src/core/trekwars': { file: 'trekwars.svg', title: 'Trek Wars: the model' },
};
const FILLS = { class: '#dbe9fb', interface: '#d9f2df', enumeration: '#fdeec5' };
const MOST_HOLDERS = 6;
const WIDTHS = [56, 36];
const LINES: Readonly<Record<Relation['kind'], { tail: string; head: string; style: string }>> = {
  inheritance: { tail: 'none', head: 'empty', style: 'solid' },
  realisation: { tail: 'none', head: 'empty', style: 'dashed' },
  composition: { tail: 'diamond', head: 'vee', style: 'solid' },
  aggregation: { tail: 'odiamond', head: 'vee', style: 'solid' },
  association: { tail: 'none', head: 'vee', style: 'solid' },
  dependency: { tail: 'none', head: 'vee', style: 'dashed' },
};

/** `core` and `battleslugs` have a sheet for each subfolder. Any other folder takes in its own. */
export function folderOf(path: string): string {
  return /^src(\/(core|battleslugs)(?=\/))?(\/[^/]+(?=\/))?/.exec(`src/${path}`)![0];
}

/** Gives every type to exactly one sheet: its folder's, except that all the errors go together. */
export function divide({ types, files, checker }: Model): Area[] {
  const errors = types.filter(({ ancestors }) => ancestors.includes('Error'));
  const areas = [...new Set(files.map(({ path }) => folderOf(path)))].map((folder): Area => {
    const isHere = ({ path }: { path: string }): boolean => folderOf(path) === folder;
    const functions = folder.startsWith('src/core')
      ? files.filter(isHere).flatMap((file) => file.functions)
      : [];
    return {
      ...(MODELS[folder] ?? { file: `${folder.replaceAll('/', '-')}.svg`, title: folder }),
      folder,
      types: types.filter((type) => isHere(type) && !errors.includes(type)),
      aliases: files.filter(isHere).flatMap((file) => file.aliases),
      functions: functions.map((node) => `+ ${signatureOf(node, checker)}`),
    };
  });
  areas.push({ file: 'errors.svg', title: 'Errors', types: errors, aliases: [], functions: [] });
  return areas.filter((area) => area.types.length > 0);
}

function typeBox({ name, kind, node, members }: Type, columns: number): string {
  const parameters = !ts.isEnumDeclaration(node) && node.typeParameters?.map(nameOf).join(', ');
  const title = `<b>${escape(parameters ? `${name}<${parameters}>` : name)}</b>`;
  const heading = hasModifier(node, 'Abstract') ? `<i>${title}</i><br/>{abstract}` : title;
  const part = (wanted: boolean): Member[] => members.filter((one) => one.isAttribute === wanted);
  const stereotype = kind === 'class' ? '' : `«${kind}»<br/>`;
  return box(stereotype + heading, FILLS[kind], [part(true), part(false)], columns);
}

const idOf = ({ path, name }: Type): string => `"${path} ${name}"`;

/** A line may run down, up or across, except that a superclass stays above its subclasses. */
function waysToDraw({ kind, from, multiplicity = '' }: Relation, to: string): string[] {
  const { tail, head, style } = LINES[kind];
  const down = `${idOf(from)} -> ${to} [style=${style}, arrowtail=${tail}, arrowhead=${head}, headlabel="${multiplicity}"]`;
  const up = `${to} -> ${idOf(from)} [style=${style}, arrowtail=${head}, arrowhead=${tail}, taillabel="${multiplicity}"]`;
  if (kind === 'inheritance') return [up];
  return [...(kind === 'realisation' ? [up, down] : [down, up]), `${down} [minlen=0]`];
}

export function classSheet(area: Area, relations: readonly Relation[]): string {
  const isHere = (type: Type | string): type is Type => area.types.includes(type as Type);
  const own = relations.filter(({ from }) => isHere(from));
  const uses = own.filter(({ kind, to }) => kind === 'dependency' && isHere(to));
  const enums = own.filter(
    ({ multiplicity, to }) => multiplicity && isHere(to) && to.kind === 'enumeration',
  );
  const fixed = own.filter((one) => one.kind !== 'dependency' && !enums.includes(one));
  const boxes = area.types.map((type) =>
    WIDTHS.map((columns) => `${idOf(type)} [label=${typeBox(type, columns)}]`),
  );
  const lines = withoutImplied([...uses, ...enums], fixed).map((relation, at) => {
    const { to } = relation;
    const isHub = fixed.filter((one) => one.to === to && one.multiplicity).length > MOST_HOLDERS;
    if (isHere(to) && (!isHub || !relation.multiplicity)) return waysToDraw(relation, idOf(to));
    // A type from elsewhere, or that many hold, is named afresh for each line, which keeps the lines short.
    boxes.push([`name${at} [label=${box(typeof to === 'string' ? to : to.name, '#eef0f3', [])}]`]);
    return waysToDraw(relation, `name${at}`);
  });
  const lists = Object.entries({ aliases: area.aliases, functions: area.functions }).flatMap(
    ([name, lines]) => {
      const label = (columns: number): string =>
        box(`«${name}»`, FILLS.enumeration, [lines.map((text) => ({ text }))], columns);
      // No line leads to a list, so it may stand in any row.
      const rows = area.types.map((type) => `{ rank=same; ${name}; ${idOf(type)} }`);
      return lines.length > 0
        ? [[...WIDTHS, 90].map((columns) => `${name} [label=${label(columns)}]`), ['', ...rows]]
        : [];
    },
  );
  const statements = [...boxes, ...lines, ...lists];
  // Only the models must fit one page, and the search for a tighter layout is slow.
  if (area.folder && area.folder in MODELS) return draw(area.title, statements);
  return draw(area.title, [
    ['rankdir=TB', 'rankdir=LR'],
    ['pack=16', ''],
    ...statements.map(([first]) => first!),
  ]);
}
