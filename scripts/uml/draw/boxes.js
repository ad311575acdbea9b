import { element, FAINT, INK, LETTER, LINE, PAPER, text } from './svg.js';
import { INDENT, wrap } from './wrap.js';

const COLUMNS = 50;
const ALIAS_COLUMNS = 84;
const PADDING = 8;
const FILLS = {
  class: '#dbe9fb',
  interface: '#d9f2df',
  enumeration: '#fdeec5',
  package: '#e8e2f8',
  plain: '#eef0f3',
};
export const BOLD = { 'font-weight': 'bold' };

/** One line of a box. Its runs are `[string, attributes]`. */
export function row(runs, { indent = 0, centred = false, style = {} } = {}) {
  const length = runs.reduce((total, [run]) => total + run.length, indent);
  return { runs, indent, centred, style, length };
}

/** A box of compartments, each a list of rows. The first is filled with the colour of `kind`. */
export function box(kind, compartments) {
  const longest = Math.max(...compartments.flat().map(({ length }) => length));
  const width = Math.ceil(longest * LETTER) + 2 * PADDING;
  const stroke = kind === 'plain' ? FAINT : INK;
  const parts = [];
  let y = 0;
  for (const rows of compartments) {
    const height = rows.length * LINE + PADDING;
    const fill = y === 0 || kind === 'plain' ? FILLS[kind] : PAPER;
    parts.push(element('rect', { y, width, height, stroke, fill }));
    rows.forEach(({ runs, indent, centred, style, length }, at) => {
      const x = centred ? (width - length * LETTER) / 2 : PADDING + indent * LETTER;
      parts.push(text(x, y + (at + 1) * LINE, runs, style));
    });
    y += height;
  }
  return { width, height: y, parts };
}

function memberRows({ lead, name, rest, marks = [] }, columns = COLUMNS) {
  const style = {
    'font-style': marks.includes('abstract') ? 'italic' : undefined,
    'text-decoration': marks.includes('static') ? 'underline' : undefined,
  };
  const [first, ...others] = wrap(lead + name + rest, columns);
  const end = lead.length + name.length;
  return [
    row([[lead], [first.slice(lead.length, end), BOLD], [first.slice(end)]], { style }),
    ...others.map((line) => row([[line]], { indent: INDENT, style })),
  ];
}

const note = (words) => row([[words]], { centred: true, style: { fill: FAINT } });

function headRows({ title, kind, isAbstract }) {
  const style = { ...BOLD, 'font-style': isAbstract ? 'italic' : undefined };
  return [
    ...(kind === 'class' ? [] : [note(`«${kind}»`)]),
    ...wrap(title, COLUMNS).map((line) => row([[line]], { centred: true, style })),
    ...(isAbstract ? [note('{abstract}')] : []),
  ];
}

export function fullBox(type) {
  const rows = (wanted) =>
    type.members
      .filter(({ isAttribute }) => isAttribute === wanted)
      .flatMap((member) => memberRows(member));
  return box(type.kind, [[...headRows(type), note(type.file)], rows(true), rows(false)]);
}

export function headBox(type) {
  return box(type.kind, [headRows(type)]);
}

/** Types that are drawn in full elsewhere, one name-only box each, stacked. */
export function nameBoxes(types) {
  const boxes = types.map((type) => [
    ...(type.kind === 'external' ? [note('«external»')] : []),
    row([[type.name]], { centred: true }),
  ]);
  return box('plain', boxes);
}

export function aliasBox(aliases) {
  const rows = aliases.flatMap(({ title, meaning }) =>
    memberRows({ lead: '', name: title, rest: ` = ${meaning}` }, ALIAS_COLUMNS),
  );
  return box('enumeration', [[note('«type aliases»')], rows]);
}
