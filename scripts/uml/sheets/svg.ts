// Turns Graphviz's drawing operations into SVG: https://graphviz.org/docs/outputs/canon/#xdot
import type { Position, Rectangle } from './geometry.js';

export type Operation =
  | { readonly op: 'c' | 'C'; readonly color: string }
  | { readonly op: 'S'; readonly style: string }
  | { readonly op: 'F'; readonly size: number }
  | { readonly op: 't'; readonly fontchar: number }
  | { readonly op: 'p' | 'P' | 'L' | 'b'; readonly points: readonly Position[] }
  | Text;

interface Text {
  readonly op: 'T';
  readonly pt: Position;
  readonly align: 'l' | 'c' | 'r';
  readonly width: number;
  readonly text: string;
}

export const FONT_SIZE = 12;
/** These fonts share Arial's widths, by which the text was laid out. */
const FONTS = 'Arial, Helvetica, Liberation Sans, Nimbus Sans, sans-serif';
/** The attribute for each bit of `fontchar`, lowest first. */
const FONT_STYLES = ['font-weight="bold"', 'font-style="italic"', 'text-decoration="underline"'];
/** An outline of this near black is dashed. Graphviz's JSON is corrupt for a cell whose style is dashed. */
export const DASHED = '#000001';
const PADDING = 14;
/** Graphviz sets text so high in its row that capitals would touch the rule above. */
const DROP = 1;

export function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

const rounded = (value: number): number => Number(value.toFixed(1));

/** `textLength` holds the text to the width that it was given, in whatever font it is shown. */
function textElement({ pt: [x, y], align, width, text }: Text, look: readonly string[]): string {
  const left = x - width * { l: 0, c: 0.5, r: 1 }[align];
  const place = `x="${rounded(left)}" y="${rounded(DROP - y)}" textLength="${rounded(width)}"`;
  const attributes = [place, 'lengthAdjust="spacingAndGlyphs"', ...look];
  return `<text ${attributes.join(' ')}>${escape(text)}</text>`;
}

function elementsOf(operations: readonly Operation[]): string[] {
  const pen = { stroke: '#000000', fill: 'none', style: 'solid', size: FONT_SIZE, fontchar: 0 };
  return operations.flatMap((operation) => {
    switch (operation.op) {
      case 'c':
        // Graphviz writes "no outline" as a colour with an alpha of 0.
        pen.stroke = /^#\w{6}00$/.test(operation.color) ? 'none' : operation.color;
        return [];
      case 'C':
        pen.fill = operation.color;
        return [];
      case 'S':
        pen.style = operation.style;
        return [];
      case 'F':
        pen.size = operation.size;
        return [];
      case 't':
        pen.fontchar = operation.fontchar;
        return [];
      case 'T': {
        const look = FONT_STYLES.filter((_, bit) => pen.fontchar & (1 << bit));
        if (pen.size !== FONT_SIZE) look.push(`font-size="${pen.size}"`);
        return operation.text.trim() ? textElement(operation, look) : [];
      }
      default: {
        const [start, ...rest] = operation.points.map(([x, y]) => `${rounded(x)},${rounded(-y)}`);
        const [command, end] = { b: ['C', ''], L: ['L', ''], p: ['L', 'Z'], P: ['L', 'Z'] }[
          operation.op
        ];
        const fill = operation.op === 'P' ? pen.fill : 'none';
        const dashes =
          pen.style === 'dashed' || pen.stroke === DASHED ? ' stroke-dasharray="5,2"' : '';
        return `<path fill="${fill}" stroke="${pen.stroke}"${dashes} d="M${start}${command}${rest.join(' ')}${end}"/>`;
      }
    }
  });
}

/** Without a size of its own, a document is fitted to the window that it is opened in. */
export function fittedToWindow(svg: string): string {
  return svg.replace(/ width="\d+pt" height="\d+pt"/, '');
}

/** A stand-alone document on white. Each of the `figures` starts with a fresh pen. */
export function svgOf(
  title: string,
  { left, right, bottom, top }: Rectangle,
  figures: readonly (readonly Operation[])[],
): string {
  const [x, y] = [Math.floor(left) - PADDING, Math.floor(-top) - PADDING];
  const [width, height] = [right - left, top - bottom].map((side) => Math.ceil(side) + 2 * PADDING);
  const size = `width="${width}pt" height="${height}pt" viewBox="${x} ${y} ${width} ${height}"`;
  const font = `font-family="${FONTS}" font-size="${FONT_SIZE}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>`,
    `<title>${escape(title)}</title>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#ffffff"/>`,
    ...figures.flatMap(elementsOf),
    '</svg>\n',
  ].join('\n');
}
