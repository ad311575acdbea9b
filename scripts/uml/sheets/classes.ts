import { UmlError } from '../folder.js';
import { signatureOf, type Member } from '../source/members.js';
import type { Model, Type } from '../source/model.js';
import { withoutImplied, type Relation } from '../source/relations.js';
import { hasModifier, titleOf } from '../source/syntax.js';
import { box } from './box.js';
import { draw, measure } from './graphviz.js';
import { arrange, LEAD_SHEETS, namesIn, type Plan } from './models.js';
import { escape } from './svg.js';

/** What goes on one sheet. */
export interface Area {
  readonly file: string;
  readonly title: string;
  readonly folder?: string;
  readonly plan?: readonly Plan[];
  readonly types: readonly Type[];
  readonly aliases: readonly string[];
  readonly functions: readonly string[];
}

const CORE = 'src/core';
const FILLS = { class: '#dbe9fb', interface: '#d9f2df', enumeration: '#fdeec5' };
const MOST_HOLDERS = 6;
const LAYOUTS = ['', 'rankdir=LR', 'pack=16', 'rankdir=LR; pack=16'];
const TREE = 'rankdir=LR; ranksep=1.4; nodesep=0.2; edge [tailport=e, headport=w]';
const LINES: Readonly<Record<Relation['kind'], { tail: string; head: string; style: string }>> = {
  inheritance: { tail: 'none', head: 'empty', style: 'solid' },
  realisation: { tail: 'none', head: 'empty', style: 'dashed' },
  composition: { tail: 'diamond', head: 'vee', style: 'solid' },
  aggregation: { tail: 'odiamond', head: 'vee', style: 'solid' },
  association: { tail: 'none', head: 'vee', style: 'solid' },
  dependency: { tail: 'none', head: 'vee', style: 'dashed' },
};

/** The folder whose sheet draws a file. Only `core` and `battleslugs` are split by subfolder. */
export function folderOf(path: string): string {
  return /^src(\/(core|battleslugs)(?=\/))?(\/[^/]+(?=\/))?/.exec(`src/${path}`)![0];
}

/** Assigns every type to one sheet: a game's main sheet, the sheet of errors, or its folder's. */
export function divide({ types, files, checker }: Model): Area[] {
  const aliasesIn = (folder: string): string[] =>
    files.filter(({ path }) => folderOf(path) === folder).flatMap((file) => file.aliases);
  const leads = LEAD_SHEETS.map(({ file, title, plan, aliasesOf, onlyNamed }): Area => {
    const names = namesIn(plan).filter((name) => !onlyNamed.includes(name));
    const own = types.filter(({ name }) => names.includes(name));
    const text = own.flatMap(({ members }) => members.map((member) => member.text)).join(' ');
    const aliases = aliasesIn(aliasesOf).filter((alias) =>
      RegExp(`\\b${/^\w+/.exec(alias)![0]}\\b`).test(text),
    );
    return { file, title, plan, types: own, aliases, functions: [] };
  });
  const errors = types.filter(({ ancestors }) => ancestors.includes('Error'));
  const placed = [...errors, ...leads.flatMap((area) => area.types)];
  const functions = files
    .filter(({ path }) => path.startsWith('core/'))
    .flatMap((file) => file.functions.map((node) => `+ ${signatureOf(node, checker)}`));
  const folders = [...new Set(files.map(({ path }) => folderOf(path)))].map((folder): Area => ({
    file: `${folder.replaceAll('/', '-')}.svg`,
    title: folder,
    folder,
    types: types.filter((type) => folderOf(type.path) === folder && !placed.includes(type)),
    aliases: aliasesIn(folder).filter(
      (alias) => !leads.some(({ aliases }) => aliases.includes(alias)),
    ),
    functions: folder === CORE ? functions : [],
  }));
  const errorSheet = {
    file: 'errors.svg',
    title: 'Errors',
    types: errors,
    aliases: [],
    functions: [],
  };
  return [...leads, ...folders, errorSheet].filter((area) => area.types.length > 0);
}

function typeBox({ kind, node, members, constants }: Type, columns: number): string {
  const title = `<b>${escape(titleOf(node))}</b>`;
  const heading = hasModifier(node, 'Abstract') ? `<i>${title}</i><br/>{abstract}` : title;
  const part = (wanted: boolean): Member[] => members.filter((one) => one.isAttribute === wanted);
  const stereotype = kind === 'class' ? '' : `«${kind}»<br/>`;
  const nearby = constants.length > 0 ? ['«module constants»', ...constants] : [];
  const compartments = [part(true), part(false), nearby.map((text) => ({ text }))];
  return box(stereotype + heading, FILLS[kind], compartments, columns);
}

/** A line to a supertype is written backwards, so that Graphviz puts the supertype first. */
function lineOf({ kind, multiplicity = '', role }: Relation, from: string, to: string): string {
  const label = role ? `${role}\n${multiplicity}` : multiplicity;
  const { tail, head, style } = LINES[kind];
  return head === 'empty'
    ? `"${to}" -> "${from}" [style=${style}, arrowtail=${head}, arrowhead=${tail}]`
    : `"${from}" -> "${to}" [style=${style}, arrowtail=${tail}, endlabel="${label}"]`;
}

/** Draws one line for all fields of one type, and none from an interface if its class has one. */
function withoutRepeats(relations: readonly Relation[]): Relation[] {
  const held = relations.filter(({ multiplicity }) => multiplicity);
  const standsFor = (one: Type, other: Type): boolean =>
    relations.some(({ kind, from, to }) => kind === 'realisation' && from === one && to === other);
  return relations.flatMap((line) => {
    const rivals = held.filter(({ to }) => to === line.to);
    if (LINES[line.kind].head === 'empty') return line;
    if (rivals.some(({ from }) => standsFor(from, line.from))) return [];
    const own = rivals.filter(({ from }) => from === line.from);
    if (!line.multiplicity || own.length === 1) return { ...line, role: undefined };
    return line === (own.find(({ kind }) => kind === 'composition') ?? own[0]) ? line : [];
  });
}

const nameOf = (type: Type | string): string => (typeof type === 'string' ? type : type.name);

export function classSheet(area: Area, relations: readonly Relation[]): string {
  const isHere = (type: Type | string): type is Type => area.types.includes(type as Type);
  const isShown = (to: Type | string): boolean =>
    !area.plan || namesIn(area.plan).includes(nameOf(to));
  for (const { kind, from, to } of relations) {
    if (LINES[kind].head !== 'empty' || !isHere(from) || isShown(to)) continue;
    const lack = `${area.file} has no place for ${nameOf(to)}, a supertype of ${from.name}`;
    throw new UmlError(`${lack}. Add it to the plan in sheets/models.ts.`);
  }
  const own = withoutRepeats(relations.filter(({ from, to }) => isHere(from) && isShown(to)));
  const isHeld = (type: Type): boolean =>
    own.some(({ to, multiplicity }) => to === type && multiplicity);
  const uses = own.filter(({ kind, to }) => kind === 'dependency' && isHere(to) && !isHeld(to));
  const enums = own.filter(
    ({ multiplicity, to }) => multiplicity && isHere(to) && to.kind === 'enumeration',
  );
  const fixed = own.filter((one) => one.kind !== 'dependency' && !enums.includes(one));
  const columns = area.plan ? 44 : 56;
  // Two files of a folder may each have a type of one name.
  const idOf = ({ path, name }: Type): string => (area.plan ? name : `${path} ${name}`);
  const boxes = new Map(area.types.map((type) => [idOf(type), typeBox(type, columns)]));
  for (const name of (['aliases', 'functions'] as const).filter((one) => area[one].length > 0)) {
    const list = area[name].map((text) => ({ text }));
    boxes.set(name, box(`«${name}»`, FILLS.enumeration, [list], columns));
  }
  const lines = withoutImplied([...uses, ...enums], fixed).map((relation, at) => {
    const { from, to, multiplicity } = relation;
    const name = nameOf(to);
    const isHub = fixed.filter((one) => one.to === to && one.multiplicity).length > MOST_HOLDERS;
    if (isHere(to) && !(isHub && multiplicity)) return lineOf(relation, idOf(from), idOf(to));
    // A type from another sheet, or one that many hold, gets a small box per line to keep lines
    // short.
    const id = area.plan && !isHere(to) ? name : `${name} ${at}`;
    boxes.set(id, box(name, '#eef0f3', []));
    return lineOf(relation, idOf(from), id);
  });
  const nodes = Array.from(boxes, ([name, label]) => `"${name}" [label=${label}]`);
  if (!area.plan) return draw(area.title, [...nodes, ...lines], area.folder ? LAYOUTS : [TREE]);
  const places = Array.from(arrange(area.plan, measure(nodes)))
    .filter(([name]) => boxes.has(name))
    .map(([name, [x, y]]) => `"${name}" [pos="${x},${-y}"]`);
  return draw(
    area.title,
    [...nodes, ...places, ...lines],
    ['layout=nop; splines=true; nodesep=0.9; esep="+14"'],
  );
}
