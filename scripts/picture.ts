// Plays three seeded games on a real terminal, and draws their screens for the README.
import xterm, { type IBuffer, type IBufferCell } from '@xterm/headless';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, LiveTerminal } from './live-terminal.js';
import { fromRoot } from './paths.js';

const WINDOW = { cols: 80, rows: 24 };
const [WIDTH, HEIGHT, PADDING] = [8, 16, 12];
const [INK, PAPER] = ['#d8dee6', '#14161a'];
/** Each picture's command, and the keys that lead to it. */
const PICTURES = {
  match: [
    'play --computer medium --seed 3',
    's \r C10\r K5\r E7\r F6\r E8\r D6\r D9\r F8\r C7\r H5\r E2\r L11\r J9\r K8\r I8\r I9',
  ],
  hunt: [
    'daily --date 2026-12-01',
    'D2\r G6\r B8\r C8\r D8\r E8\r F7\r B2\r C6\r G2\r E4\r F5\r s r r F3',
  ],
  puzzle: ['puzzle --grade medium --seed 4', 't t \r t t \r t t \r F6'],
} as const;
const KEY_GAP_MS = 300;

type Box = readonly [left: number, top: number, width: number, height: number];

/** Each box, in quarters of a cell, and the block characters that have it. A font would leave gaps. */
const BLOCKS: readonly (readonly [Box, string])[] = [
  [[0, 0, 2, 2], '▘▀▌▛▚▜▙█'],
  [[2, 0, 2, 2], '▝▀▞▛▐▜▟█'],
  [[0, 2, 2, 2], '▖▌▞▛▄▙▟█'],
  [[2, 2, 2, 2], '▗▚▐▜▄▙▟█'],
  [[0, 0.5, 4, 3.5], '▇'],
  [[0, 1.25, 4, 2], '■'],
];

async function playedScreen(command: string, keys: string): Promise<IBuffer> {
  const game = new LiveTerminal([BIN, ...command.split(' ')], undefined, WINDOW);
  await game.exchange('', 'quit');
  for (const key of keys.split(' ')) {
    await sleep(KEY_GAP_MS);
    await game.exchange(key, '');
  }
  // Wait for the animation of a hit to end, so that the picture does not depend on timing.
  await sleep(1500);
  const screen = new xterm.Terminal({ ...WINDOW, allowProposedApi: true });
  await new Promise<void>((resolve) => screen.write(game.output, resolve));
  await game.stop();
  return screen.buffer.active;
}

const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** One path for each colour is far smaller than an element for each box. */
interface Layers {
  readonly papers: Map<string, string>;
  readonly inks: Map<string, string>;
  readonly letters: string[];
}

function fill(layer: Map<string, string>, colour: string, x: number, y: number, box: Box): void {
  const [left, top, width, height] = box.map((part, at) => (part * (at % 2 ? HEIGHT : WIDTH)) / 4);
  const outline = `M${x + left!} ${y + top!}h${width!}v${height!}h-${width!}z`;
  layer.set(colour, (layer.get(colour) ?? '') + outline);
}

/** Each character is placed by itself, so that no font can pull the grid out of line. */
function draw({ papers, inks, letters }: Layers, cell: IBufferCell, x: number, y: number): void {
  const front = cell.isFgRGB() ? hex(cell.getFgColor()) : INK;
  const back = cell.isBgRGB() ? hex(cell.getBgColor()) : PAPER;
  const [ink, paper] = cell.isInverse() ? [back, front] : [front, back];
  const glyph = cell.getChars().trim();
  const blocks = BLOCKS.filter(([, glyphs]) => glyph && glyphs.includes(glyph));
  if (paper !== PAPER) fill(papers, paper, x, y, [0, 0, 4, 4]);
  for (const [box] of blocks) fill(inks, ink, x, y, box);
  if (blocks.length > 0 || !glyph) return;
  const text = glyph.replace(/[<>&]/, (markup) => `&#${markup.charCodeAt(0)};`);
  const look = `${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".55"' : ''}`;
  letters.push(`<text x="${x + WIDTH / 2}" y="${y + 12.4}" fill="${ink}"${look}>${text}</text>`);
}

function svgOf(screen: IBuffer): string {
  const layers: Layers = { papers: new Map(), inks: new Map(), letters: [] };
  for (let y = 0; y < WINDOW.rows; y++) {
    for (let x = 0; x < WINDOW.cols; x++)
      draw(layers, screen.getLine(y)!.getCell(x)!, PADDING + x * WIDTH, PADDING + y * HEIGHT);
  }
  const [across, down] = [WINDOW.cols * WIDTH + 2 * PADDING, WINDOW.rows * HEIGHT + 2 * PADDING];
  const size = `width="${across}" height="${down}"`;
  const font =
    'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3" text-anchor="middle"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${across} ${down}" ${font}>`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    ...[...layers.papers, ...layers.inks].map(
      ([colour, outline]) => `<path fill="${colour}" shape-rendering="crispEdges" d="${outline}"/>`,
    ),
    layers.letters.join(''),
    '</svg>\n',
  ].join('\n');
}

for (const [name, [command, keys]] of Object.entries(PICTURES))
  writeFileSync(fromRoot(`docs/${name}.svg`), svgOf(await playedScreen(command, keys)));
