import measure from 'fast-string-truncated-width';
import type { Style } from './theme.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const ESCAPE = '\u001b';
const COLOUR_CODE = new RegExp(`(${ESCAPE}\\[[\\d;]*m)`, 'g');

/** Text beyond Latin letters and the game's own glyphs, on whose width terminals may disagree. */
export const UNCERTAIN_WIDTH =
  /[^\0-\u02ff\u2190-\u2193\u2196-\u2199\u2500-\u25cf\u2801-\u28ff★✦…•✓✗›‹]+/g;

/** Vowel signs that take a column beside their letter, as in Hindi and Tamil. */
const SPACING_MARK = /\p{Mc}/gu;
/** Joiners between letters, and the later parts of a Korean syllable spelt in parts. */
const NO_WIDTH = /(?!\u00ad|\u200d\p{Extended_Pictographic})[\p{Cf}\u1160-\u11ff]/gu;

/** In terminal columns, not counting colour codes. */
export function widthOf(text: string): number {
  const bare = text.replace(COLOUR_CODE, '');
  if (bare.search(UNCERTAIN_WIDTH) < 0) return bare.length;
  // `measure` counts every mark as 0 columns and every joiner as 1, so both are corrected first.
  return measure(bare.replace(SPACING_MARK, '-').replace(NO_WIDTH, '')).width;
}

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

/** Splits text into colour codes and graphemes, which must not be cut in two. */
export function piecesOf(text: string): string[] {
  return text.split(COLOUR_CODE).flatMap((part) => {
    if (part.startsWith(ESCAPE)) return [part];
    if (part.search(UNCERTAIN_WIDTH) < 0) return Array.from(part);
    return Array.from(new Intl.Segmenter().segment(part), ({ segment }) => segment);
  });
}

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let room = width - 1;
  for (const piece of piecesOf(text)) {
    room -= widthOf(piece);
    if (room < 0) break;
    kept += piece;
  }
  return `${kept}…${kept.includes(ESCAPE) ? `${ESCAPE}[0m` : ''}`;
}

/** Pads or clips to exactly this width. */
export function fit(text: string, width: number): string {
  const room = width - widthOf(text);
  return room >= 0 ? text + spaces(room) : fit(clip(text, width), width);
}

export function centre(text: string, width: number): string {
  return fit(spaces(Math.floor((width - widthOf(text)) / 2)) + text, width);
}

/** One text at each end of a line. */
export function spread(left: string, right: string, width: number): string {
  return fit(left, width - widthOf(right)) + right;
}

/** Pads or cuts to exactly this many lines. */
export function fitHeight(lines: readonly string[], height: number): string[] {
  return Array.from({ length: height }, (_line, y) => lines[y] ?? '');
}

export function indent(lines: readonly string[], columns: number): string[] {
  return lines.map((line) => spaces(columns) + line);
}

/** Moves a block, as a whole, to the middle of an area. */
export function centreBlock(lines: readonly string[], { width, height }: Size): string[] {
  const above = fitHeight([], Math.floor((height - lines.length) / 2));
  return [...above, ...indent(lines, Math.floor((width - Math.max(...lines.map(widthOf))) / 2))];
}

/** Two blocks side by side, the second starting at column `split`. */
export function beside(left: readonly string[], right: readonly string[], split: number): string[] {
  return fitHeight(left, Math.max(left.length, right.length)).map(
    (line, y) => fit(line, split) + (right[y] ?? ''),
  );
}

/** Lines up rows of text in columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [x, cell] of row.entries()) widths[x] = Math.max(widths[x] ?? 0, widthOf(cell));
  }
  return rows.map((row) =>
    row
      .map((cell, x) => fit(cell, widths[x]!))
      .join('  ')
      .trimEnd(),
  );
}

export function bar(fraction: number, width: number): string {
  return '█'.repeat(Math.round(fraction * width)).padEnd(width, '░');
}

export interface BoxOptions {
  /** Borders included. */
  readonly width: number;
  readonly title: string;
  readonly footer?: string;
  readonly heavy?: boolean;
  readonly style: Style;
}

export function box(lines: readonly string[], options: BoxOptions): string[] {
  const { width, title, footer, heavy, style } = options;
  const [top, bottom, side] = heavy ? ['┏━┓', '┗━┛', '┃'] : ['╭─╮', '╰─╯', '│'];
  const edge = (glyphs: string, label: string | undefined): string => {
    const text = label ? ` ${clip(label, width - 6)} ` : '';
    const rest = glyphs.charAt(1).repeat(width - 3 - widthOf(text)) + glyphs.charAt(2);
    return style(glyphs.slice(0, 2)) + text + style(rest);
  };
  const wall = style(side);
  return [
    edge(top, title),
    ...lines.map((line) => wall + fit(line, width - 2) + wall),
    edge(bottom, footer),
  ];
}
