import { instance } from '@viz-js/viz';
import type { Member } from '../source/members.js';
import type { Extent } from './models.js';

// This build of Graphviz measures Arial from a table, so no installed font can change a layout.
const viz = await instance();
const STYLE = `graph [fontname=Arial, fontsize=20, labelloc=t, labeljust=l, pad=0.2, nodesep=0.4, ranksep=0.55]
  node [fontname=Arial, fontsize=12, shape=plain]
  edge [fontname=Arial, fontsize=12, dir=both, arrowhead=vee, arrowtail=none, color="#334155", labeldistance=3, labelangle=42]`;

export function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Breaks a long line after a comma or a bar. */
function wrap(text: string, columns: number): string[] {
  const lines = [''];
  for (const piece of text.split(/(?<=[,;] )|(?=\| |& )|(?<=\): )/)) {
    if (lines.at(-1) && lines.at(-1)!.length + piece.length > columns) lines.push('');
    lines.push(lines.pop()! + piece);
  }
  return lines;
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
      // The bold indent gives plain and marked rows one baseline.
      return `<tr><td align="left" valign="bottom" height="15"><b>${at ? '       ' : ' '}</b>${words} </td></tr>`;
    });
  const body = compartments.map((members) => members.flatMap(rows).join('')).filter(Boolean);
  const head = `<tr><td bgcolor="${fill}" cellpadding="4">${heading}</td></tr>`;
  return `<<table cellborder="0" cellspacing="0" cellpadding="0">${[head, ...body].join('<hr/>')}</table>>`;
}

const dotOf = (title: string, statements: readonly string[]): string =>
  `digraph "${title}" { ${STYLE}\nlabel="${title}"\n${statements.join('\n')} }`;

/** The size of each node, in points. */
export function measure(nodes: readonly string[]): Map<string, Extent> {
  const { objects } = viz.renderJSON(dotOf('', nodes)) as {
    objects: { name: string; width: number; height: number }[];
  };
  return new Map(
    objects.map(({ name, width, height }) => [name, { width: 72 * width, height: 72 * height }]),
  );
}

/** Of several `layouts`, the one that would print largest on an upright page is kept. */
export function draw(title: string, statements: readonly string[], layouts = ['']): string {
  const pages = (svg: string): number => {
    const [, width, height] = /width="(\d+)pt" height="(\d+)pt"/.exec(svg)!.map(Number);
    return width! / 595 + Math.max(width! / 595, height! / 842);
  };
  return layouts
    .map((layout) =>
      viz.renderString(dotOf(title, [layout, ...statements]), { format: 'svg_inline' }),
    )
    .reduce((best, svg) => (pages(svg) < pages(best) ? svg : best))
    .replace(/<!--.*?-->\n/gs, '');
}
