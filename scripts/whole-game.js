export const ALL_CELLS = Array.from(
  { length: 144 },
  (_, at) => 'ABCDEFGHIJKL'[at % 12] + (Math.floor(at / 12) + 1),
);

/** Plain-mode input that takes one player through a game, whatever the boards. */
export const WHOLE_GAME = ['scatter', 'ready', ...ALL_CELLS, ''].join('\n');
