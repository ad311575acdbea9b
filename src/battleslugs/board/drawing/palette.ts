import type { Colour } from '../../../terminal/theme.js';

// A board brings its own dark ground, so it looks the same in a dark or a light terminal. Whatever
// lies on it is lighter than any ground, which keeps the two apart for colour-blind eyes.

export interface Skin {
  readonly body: Colour;
  /** Of the narrow parts between segments. */
  readonly waist: Colour;
  /** Of the eyes, and anything else written on it. */
  readonly ink: Colour;
}

/** All the colours of one slug. */
export interface Livery extends Skin {
  /** Of the light on its wet back. */
  readonly gloss: Colour;
  readonly dead: Skin;
}

const TRACE = 0.14;
const GLOSS = 0.6;

export const BLACK: Colour = [0x10140f, 16, 0];
export const WHITE: Colour = [0xffffff, 231, 15];
export const GOLD: Colour = [0xffd84a, 220, 11];
export const SALT: Colour = [0xf0f5fa, 255, 15];
export const FAINT: Colour = [0x5d7f62, 242, 8];

export const LAWN: readonly Colour[] = [
  [0x223f29, 236, 0],
  [0x294a30, 237, 0],
];
/** Salt kills the grass, so the squares still to try stand out. */
export const BARE: Colour = [0x161c19, 233, 0];
export const AIMED: Colour = [0x4f8a55, 65, 4];
export const HEAT: readonly Colour[] = [
  [0x1b2549, 17, 4],
  [0x253584, 19, 4],
  [0x324bba, 26, 12],
  [0x4a6cec, 69, 12],
];

/** The same steps, for where there are too few colours. */
export const HEAT_GLYPHS = '░▒▓█';

/** `share` runs from 0 for the coldest to 1 for the hottest. */
export function heatStep(share: number): number {
  return Math.min(Math.floor(share * HEAT.length), HEAT.length - 1);
}

function skin(body: Colour, waist: Colour, ink = BLACK): Skin {
  return { body, waist, ink };
}

/** Some of the way from one colour to another. Short of true colour, it is the `coarse` one. */
function blend([from]: Colour, [to]: Colour, share: number, coarse: Colour): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return [channel(16) | channel(8) | channel(0), coarse[1], coarse[2]];
}

export const WOUND = skin([0xf2483f, 203, 9], [0xa8322e, 124, 1], WHITE);
export const WOUND_GLOSS = blend(WOUND.body, WHITE, GLOSS, WOUND.body);
export const DEAD = skin([0x80858c, 244, 8], [0x5c6168, 240, 8], WHITE);
export const PENCIL = skin([0x93b89a, 108, 6], [0x93b89a, 108, 6]);

/** A dead slug keeps a trace of its colour, so that it can be told from a dead neighbour. */
function livery(body: Colour, waist: Colour): Livery {
  const faded = (grey: Colour): Colour => blend(grey, waist, TRACE, grey);
  return {
    ...skin(body, waist),
    gloss: blend(body, WHITE, GLOSS, body),
    dead: skin(faded(DEAD.body), faded(DEAD.waist), DEAD.ink),
  };
}

const LIVERIES: readonly Livery[] = [
  livery([0xffd84a, 221, 11], [0xd9a92c, 178, 3]),
  livery([0xffa9e0, 218, 13], [0xd673b3, 175, 5]),
  livery([0x74e0f0, 123, 14], [0x45aec6, 74, 6]),
  livery([0xa8ec62, 155, 10], [0x77bd3c, 70, 2]),
  livery([0xffb27d, 216, 15], [0xdb8650, 173, 7]),
];

export function skinOfSlug(index: number): Livery {
  return LIVERIES[index % LIVERIES.length]!;
}
