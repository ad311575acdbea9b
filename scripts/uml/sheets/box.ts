// The labels of boxes and notes, in Graphviz's HTML.
import type { Alias } from '../source/aliases.js';
import type { Member } from '../source/members.js';
import type { Type } from '../source/model.js';
import { hasModifier, typeParametersOf } from '../source/syntax.js';
import { DASHED, escape } from './svg.js';

/** `step` is the line's number in the turn that the sheet tells. */
export type Row = Member & { readonly step?: number };

export const FILLS = {
  class: '#dbe9fb',
  interface: '#d9f2df',
  enumeration: '#fdeec5',
  dataType: '#fdeec5',
  elsewhere: '#eef0f3',
  step: '#ffd9a8',
};
const TABLE = 'cellborder="0" cellspacing="0" cellpadding="0"';

/** A long line breaks between parameters or alternatives, or before a result or its marks. */
const BREAKS = /(?<=, )(?!\w+})|(?<=\): )|(?= or | and | {)/;

function wrap(text: string, columns: number): string[] {
  const lines = [''];
  for (const piece of text.split(BREAKS)) {
    if (lines.at(-1) && lines.at(-1)!.length + piece.length > columns) lines.push('');
    lines.push(lines.pop()! + piece);
  }
  return lines.map((line) => line.trim());
}

function rowsOf({ text, isStatic, isAbstract, step }: Row, columns: number): string[] {
  return wrap(text, columns).map((line, at) => {
    const tag = isStatic ? 'u' : isAbstract && 'i';
    const words = tag ? `<${tag}>${escape(line)}</${tag}>` : escape(line);
    const fill = step ? ` bgcolor="${FILLS.step}"` : '';
    const look = `valign="bottom" height="15"${fill}`;
    // The margins are bold, to keep them out of the words and give every row one baseline.
    const content = `<b>${at ? '       ' : ' '}</b>${words}<b> </b>`;
    if (!step) return `<tr><td align="left" colspan="2" ${look}>${content}</td></tr>`;
    const number = `<td align="right" ${look}><b>${at ? ' ' : step}</b><b> </b></td>`;
    return `<tr><td align="left" ${look}>${content}</td>${number}</tr>`;
  });
}

/** A heading over compartments. */
export function box(
  heading: string,
  fill: string,
  compartments: readonly (readonly Row[])[] = [],
  columns = 56,
): string {
  const body = compartments.map((rows) => rows.flatMap((row) => rowsOf(row, columns)).join(''));
  const head = `<tr><td colspan="2" bgcolor="${fill}" cellpadding="4">${heading}</td></tr>`;
  return `<<table ${TABLE}>${[head, ...body.filter(Boolean)].join('<hr/>')}</table>>`;
}

/** UML puts a template's parameters in a dashed box, at the right of its heading. */
function asTemplate(heading: string, parameters: string): string {
  if (!parameters) return heading;
  const dashed = `<td border="1" color="${DASHED}" cellpadding="3">${parameters}</td>`;
  return `<table border="0" cellspacing="0"><tr><td>${heading}</td>${dashed}</tr></table>`;
}

/** With `only`, the box has just those members, and an ellipsis where any are left out. */
export function typeBox(type: Type, columns?: number, only?: readonly Row[]): string {
  const { kind, node, members, constants } = type;
  const title = `<b>${type.name}</b>`;
  const heading = hasModifier(node, 'Abstract') ? `<i>${title}</i><br/>{abstract}` : title;
  const part = (isAttribute: boolean): Row[] => {
    const [shown, all] = [only ?? members, members].map((rows) =>
      rows.filter((one) => one.isAttribute === isAttribute),
    ) as [Row[], Row[]];
    return shown.length < all.length ? [...shown, { text: '...' }] : shown;
  };
  const keyword = kind === 'class' ? '' : `«${kind}»<br/>`;
  const nearby = constants.length > 0 && !only ? ['«module constants»', ...constants] : [];
  const compartments = [part(true), part(false), nearby.map((text) => ({ text }))];
  return box(
    asTemplate(keyword + heading, typeParametersOf(node)),
    FILLS[kind],
    compartments,
    columns,
  );
}

export function aliasBox({ kind, name, parameters, lines }: Alias, columns?: number): string {
  const rows = lines.map((text) => ({ text }));
  return box(asTemplate(`«${kind}»<br/><b>${name}</b>`, parameters), FILLS[kind], [rows], columns);
}

/** The attributes of a UML note. A line may start with a step's number and a tab. */
export function note(heading: string, lines: readonly string[]): string {
  const rows = lines.map((line) => {
    const [words = '', step] = line.split('\t').reverse();
    const cell = `align="left" valign="bottom" height="16"`;
    if (!step) return `<tr><td colspan="2" ${cell}>${escape(words)}</td></tr>`;
    const number = `<td width="18" valign="bottom" bgcolor="${FILLS.step}"><b>${step}</b></td>`;
    return `<tr>${number}<td ${cell}><b> </b>${escape(words)}</td></tr>`;
  });
  const head = `<tr><td colspan="2" align="left" height="18"><b>${escape(heading)}</b></td></tr>`;
  const label = `<<table border="0" ${TABLE}>${head}${rows.join('')}</table>>`;
  return `shape=note, style=filled, fillcolor="#fffdf2", margin="0.12,0.06", label=${label}`;
}
