// Plays a seeded game on a real terminal, and draws its screen as docs/game.svg.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import './prepare.js';
import { BIN, LiveTerminal } from './live-terminal.js';
import { fromRoot } from './paths.js';

const [COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT, PADDING] = [80, 24, 10, 20, 14];
const [INK, PAPER] = ['#d8dee6', '#14161a'];
const TURNS = 27;

async function playedScreen() {
  const game = new LiveTerminal([BIN, 'play', '--computer', 'hard', '--seed', '12']);
  await game.exchange('', 'hide your slugs');
  await game.exchange('s\r', 'Aiming at');
  for (let turn = 1; turn <= TURNS; turn++) {
    await game.exchange('t', 'chance of a hit');
    const [, best] = [...game.output.matchAll(/best square is (\w+)/g)].at(-1);
    await game.exchange(`${best}\r`, `shot ${2 * turn + 1}`);
  }
  await game.exchange('F6', 'Aiming at F6');
  // Let the sparks die down, so that the picture does not depend on timing.
  await sleep(1500);
  const screen = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  await new Promise((resolve) => screen.write(game.output, resolve));
  await game.stop();
  return screen.buffer.active;
}

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

/** Each character is placed by itself, so that no font can pull the grid out of line. */
function drawCell(cell, x, y) {
  const colours = [
    cell.isFgRGB() ? hex(cell.getFgColor()) : INK,
    cell.isBgRGB() ? hex(cell.getBgColor()) : PAPER,
  ];
  const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
  const glyph = cell
    .getChars()
    .trim()
    .replace(/[<>&]/, (markup) => `&#${markup.charCodeAt(0)};`);
  const look = `${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".55"' : ''}`;
  return [
    paper === PAPER
      ? ''
      : `<rect x="${x}" y="${y}" width="${CELL_WIDTH}" height="${CELL_HEIGHT}" fill="${paper}"/>`,
    glyph && `<text x="${x + CELL_WIDTH / 2}" y="${y + 15.5}" fill="${ink}"${look}>${glyph}</text>`,
  ].join('');
}

const screen = await playedScreen();
const rows = Array.from({ length: ROWS }, (_row, y) =>
  Array.from({ length: COLUMNS }, (_cell, x) =>
    drawCell(screen.getLine(y).getCell(x), PADDING + x * CELL_WIDTH, PADDING + y * CELL_HEIGHT),
  ).join(''),
);
const size = `width="${COLUMNS * CELL_WIDTH + 2 * PADDING}" height="${ROWS * CELL_HEIGHT + 2 * PADDING}"`;
const font =
  'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6" text-anchor="middle"';
writeFileSync(
  fromRoot('docs/game.svg'),
  [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} shape-rendering="crispEdges">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    ...rows,
    '</svg>\n',
  ].join('\n'),
);
