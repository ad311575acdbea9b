import { Battle } from '../../src/core/trekwars/battle.js';

/** Each ship is [name, class, alignment, x, y]. */
export const battleOf = (rounds, ...ships) =>
  new Battle({
    name: 'Trial',
    rounds,
    ships: ships.map(([name, type, alignment, x, y]) => ({ name, type, alignment, x, y })),
  });

export const fought = (rounds, ...ships) => battleOf(rounds, ...ships).fightToTheEnd();
