import type { Member } from '../source/members.js';
import { escape } from './svg.js';

/** Breaks a long line after a comma or a bar. */
function wrap(text: string, columns: number): string[] {
  const lines = [''];
  for (const piece of text.split(/(?<=[,;] )|(?=\| |& )|(?<=\): )/)) {
    if (lines.at(-1) && lines.at(-1)!.length + piece.length > columns) lines.push('');
    lines.push(lines.pop()! + piece);
  }
  return lines.map((line) => line.trim());
}

/** The label of a box: a heading, in Graphviz's HTML, over compartments. */
export function box(
  heading: string,
  fill: string,
  compartments: readonly (readonly Member[])[],
  columns = 56,
): string {
  const rows = ({ text, isStatic, isAbstract }: Member): string[] =>
    wrap(text, columns).map((line, at) => {
      const tag = isStatic ? 'u' : isAbstract && 'i';
      const words = tag ? `<${tag}>${escape(line)}</${tag}>` : escape(line);
      // The margins are bold, to keep them out of the words and give every row one baseline.
      return `<tr><td align="left" valign="bottom" height="15"><b>${at ? '       ' : ' '}</b>${words}<b> </b></td></tr>`;
    });
  const body = compartments.map((members) => members.flatMap(rows).join('')).filter(Boolean);
  const head = `<tr><td bgcolor="${fill}" cellpadding="4">${heading}</td></tr>`;
  return `<<table cellborder="0" cellspacing="0" cellpadding="0">${[head, ...body].join('<hr/>')}</table>>`;
}
