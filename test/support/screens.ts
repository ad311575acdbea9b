import { sq } from './boards.js';
import { skipTime } from './clock.js';
import { KEY } from './emulator.js';
import { ANN_AND_BOB } from './games.js';
import { launch } from './run.js';

const COLUMN_NAMES = /A( +)B +C +D/;

/** The middle of a square of the left (0) or right (1) board, found by the names of its columns. */
export function spot(screen, side, cell) {
  const { x, y } = sq(cell);
  const top = screen.lines.findIndex((line) => COLUMN_NAMES.test(line));
  const { index, 1: gap } = [...screen.lines[top].matchAll(RegExp(COLUMN_NAMES, 'g'))].at(-side);
  const [width, height] = [gap.length + 1, Math.floor((gap.length + 1) / 2)];
  return { x: index + width * x, y: top + 1 + height * y + Math.floor((height - 1) / 2) };
}

/** The three characters in the middle of a square. */
export function cellOn(screen, side, cell) {
  const { x, y } = spot(screen, side, cell);
  return [-1, 0, 1].map((dx) => screen.charAt({ x: x + dx, y }) || ' ').join('');
}

/** The two characters of a small square's tile, in colour. */
export const tileOn = (screen, side, cell) => cellOn(screen, side, cell).slice(1);

export const shoot = (cells) => cells.map((cell) => cell + KEY.enter).join('');
export const BOTH_PLACE = `ys${KEY.enter}ys${KEY.enter}y`;
/** Of a living slug on a board of small or middling squares, with colour or without. */
export const SLUG_HEAD = /• ?•|o\.o/;

export async function inBattle(args = [], options = {}) {
  const game = launch([...ANN_AND_BOB, ...args], options).type(BOTH_PLACE);
  await game.sees('Ann to fire');
  // An Enter hard on the heels of that Y would be the end of a typed yes.
  skipTime(1000);
  return game;
}

/** The figures of a win screen, across or down, as "SHOTS HITS PERCENTAGE" with the winner's first. */
export function scoresOn(text) {
  const down = /Shots +(\d+) .*\n.*Hits +(\d+) .*\n.*Hit % +([\d.]+%)/g;
  const across = / (\d+) +(\d+) +([\d.]+%)/g;
  const rows = text.matchAll(/Shots +Hits +Hit %/.test(text) ? across : down);
  return Array.from(rows, (figures) => figures.slice(1).join(' '));
}
