import { sq } from './boards.js';
import { KEY } from './emulator.js';
import { ANN_AND_BOB } from './games.js';
import { launch } from './run.js';

/** Where a square of the left (0) or right (1) board is at 80×24. */
export function spot(side, cell) {
  const { x, y } = sq(cell);
  return { x: 40 * side + 4 + 3 * x, y: 3 + y };
}

/** The three characters of a square. */
export function cellOn(screen, side, cell) {
  const { x, y } = spot(side, cell);
  return [-1, 0, 1].map((dx) => screen.charAt({ x: x + dx, y }) || ' ').join('');
}

export const shoot = (cells) => cells.map((cell) => cell + KEY.enter).join('');
export const BOTH_PLACE = `s${KEY.enter}ys${KEY.enter}y`;
export const SLUG_HEAD = /@[1-5]/;

export async function inBattle(args = [], options = {}) {
  const game = launch([...ANN_AND_BOB, ...args], options).type(BOTH_PLACE);
  await game.sees('Ann to fire');
  return game;
}
