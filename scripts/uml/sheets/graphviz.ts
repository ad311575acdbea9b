import { instance } from '@viz-js/viz';
import type { Member } from '../source/members.js';

// This build of Graphviz measures Arial from a table, so no installed font can change a layout.
const viz = await instance();
const STYLE = `graph [fontname=Arial, fontsize=20, labelloc=t, labeljust=l, pad=0.2, nodesep=0.4, ranksep=0.55]
  node [fontname=Arial, fontsize=12, shape=plain]
  edge [fontname=Arial, fontsize=12, dir=both, arrowhead=vee, arrowtail=none, color="#334155", labeldistance=1.9, labelangle=35]`;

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

/** Less for a drawing that prints larger on an A4 page, with shorter lines and clear labels. */
function costOf(svg: string): number {
  const numbers = (pattern: RegExp, text = svg): number[][] =>
    Array.from(text.matchAll(pattern), (match) => match.slice(1).map(Number));
  const gap = (a: number[], b: number[]): number => Math.hypot(a[0]! - b[0]!, a[1]! - b[1]!);
  const sides = numbers(/width="(\d+)pt" height="(\d+)pt"/g)[0]!;
  const [long, short] = [Math.max(...sides) / 842, Math.min(...sides) / 595];
  const lines = (svg.match(/ d="M.*?"/g) ?? []).map((path) =>
    numbers(/([-\d.]+),([-\d.]+)/g, path),
  );
  // A detour counts four times over.
  const ink = lines.flatMap((line) => [
    ...line.slice(1).map((point, at) => 4 * gap(point, line[at]!)),
    -3 * gap(line[0]!, line.at(-1)!),
  ]);
  const labels = numbers(/ x="(.*?)" y="(.*?)".*>[\d.*, ]+<\/text>/g);
  const clashes = labels.filter((a) => labels.some((b) => a !== b && gap(a, b) < 24)).length;
  return (
    2 * Math.max(long, short) + long + short + ink.reduce((a, b) => a + b, 0) / 4000 + clashes / 10
  );
}

/** A statement may be a list of ways to write it. Each is tried in turn, until none is better. */
export function draw(title: string, statements: readonly (string | readonly string[])[]): string {
  const render = (chosen: readonly string[]): { chosen: readonly string[]; svg: string } => {
    const dot = `digraph "${title}" { ${STYLE}\nlabel="${title}"\n${chosen.join('\n')} }`;
    return { chosen, svg: viz.renderString(dot, { format: 'svg_inline' }) };
  };
  const choices = statements.map((ways) => [ways].flat());
  let best = render(choices.map(([first]) => first!));
  for (let before; before !== best;) {
    before = best;
    for (const [at, ways] of choices.entries()) {
      for (const way of new Set(ways)) {
        const tried = way === best.chosen[at] ? best : render(best.chosen.with(at, way));
        if (costOf(tried.svg) < costOf(best.svg) - 0.01) best = tried;
      }
    }
  }
  return best.svg.replace(/<!--.*?-->\n/gs, '');
}
