import type { Colour } from '../../../terminal/theme.js';

// A board has its own dark background, so it looks the same in a dark or a light terminal. Of the
// 16 basic colours, bright black is never used, because some terminals show it as black.

/** The colours of one part of a slug. */
export interface Skin {
  readonly body: Colour;
  /** A darker shade, for the links between segments and for every second square of letters. */
  readonly shade: Colour;
  /** For whatever is written on the body. */
  readonly ink: Colour;
}

export interface SlugColours extends Skin {
  readonly dead: Skin;
}

export const BLACK: Colour = [0x10140f, 16, 0];
export const WHITE: Colour = [0xffffff, 231, 15];
export const GOLD: Colour = [0xffd84a, 220, 11];
export const FAINT: Colour = [0x5d7f62, 242, 2];

export const GROUND = {
  darkLawn: [0x1f3a26, 236, 0],
  lightLawn: [0x25442c, 237, 0],
  /** The grid between squares. */
  lines: [0x172b1d, 234, 0],
  /** A square that has been fired at has no grass, so the squares still to try stand out. */
  bare: [0x131916, 233, 0],
  lightBare: [0x1b211e, 234, 0],
  aimed: [0x4f8a55, 65, 4],
  aimRing: [0xa8dcae, 151, 15],
  /** Under and around the shape in hand. */
  halo: [0x3a6842, 240, 4],
  lit: [0x2f4f8f, 25, 4],
  litLines: [0x243c6e, 18, 4],
  hinted: [0xa8741a, 130, 5],
} satisfies Record<string, Colour>;

/** From the least likely square to the most likely. */
export const HEAT: readonly Colour[] = [
  [0x1b2549, 17, 4],
  [0x253584, 19, 4],
  [0x324bba, 26, 12],
  [0x4667e4, 69, 12],
];
/** The best square, which is brighter than any step of `HEAT`. */
export const HOTTEST: Colour = [0xdfe9ff, 195, 15];
/** The same steps as patterns, for a terminal with too few colours. */
export const HEAT_GLYPHS = '░▒▓█';

/** An index into `HEAT`, for a share from 0 (the coldest) to 1 (the hottest). */
export function heatStep(share: number): number {
  return Math.min(Math.floor(share * HEAT.length), HEAT.length - 1);
}

export const WOUND: Skin = { body: [0xf2483f, 203, 9], shade: [0xd0342e, 160, 1], ink: WHITE };
/** For a hit on a dead slug, while it is not known which slug that is. */
export const DEAD = { body: [0x70767e, 243, 7], ink: [0xffffff, 231, 0] } satisfies Partial<Skin>;

/** Five colours of one hue: those of a living slug and of a dead one, and the ink for both. */
function coloursOf(
  [body, shade]: readonly [Colour, Colour],
  [deadBody, deadShade]: readonly [Colour, Colour],
  ink: Colour,
): SlugColours {
  return { body, shade, ink, dead: { body: deadBody, shade: deadShade, ink: DEAD.ink } };
}

/**
 * They differ in lightness and along the blue-yellow axis, which red-green colour blindness spares.
 * A dead slug is a deeper shade of its living self, but still stands well clear of the lawn.
 */
// prettier-ignore
const SLUG_COLOURS: readonly SlugColours[] = [
  coloursOf([[0xffd420, 220, 11], [0xd4a414, 178, 3]], [[0xc08800, 136, 3], [0x9a6c00, 94, 3]], [0x52460c, 58, 0]),
  coloursOf([[0xd895ff, 177, 13], [0xac6cd8, 134, 5]], [[0xb858f8, 99, 5], [0x9246c6, 61, 5]], [0x523672, 54, 0]),
  coloursOf([[0x48cfa0, 79, 14], [0x30a47c, 36, 6]], [[0x00a850, 37, 6], [0x008640, 30, 6]], [0x14505c, 23, 0]),
  coloursOf([[0xc6fb8b, 192, 10], [0x9cce64, 149, 2]], [[0x889878, 108, 2], [0x6c7a60, 65, 2]], [0x3f7458, 22, 0]),
  coloursOf([[0xb4ecfe, 189, 15], [0x86bed4, 146, 7]], [[0x00a0c0, 32, 7], [0x00809a, 25, 7]], [0x646e72, 242, 0]),
];

const GREY: Skin = { ...DEAD, shade: [0x565a62, 240, 7] };

/** A slug with no index is grey, as no shape's colour can be claimed for it. */
export function slugColours(index: number | undefined): SlugColours {
  return index === undefined ? { ...GREY, dead: GREY } : SLUG_COLOURS[index % SLUG_COLOURS.length]!;
}
