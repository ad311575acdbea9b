import type { Point } from '../../core/point.js';
import type { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Colour, Style, Theme } from '../../terminal/theme.js';
import { styleOfSide } from './markers.js';

export const SPACE: Colour = [0x090c18, 233, 0];
export const STARLIGHT: Colour = [0xd8dee9, 253, 7];

/** The colour of a side's range. Of 256 colours, only grey is quiet enough to fill the map. */
export const TINTS: Readonly<Record<Alignment, Colour>> = {
  us: [0x142850, 236, 4],
  them: [0x30141f, 236, 1],
  chaotic: [0x2e2410, 236, 3],
};
const INKS: Readonly<Record<Alignment, Colour>> = {
  us: [0x6cc4ff, 117, 14],
  them: [0xff7088, 211, 9],
  chaotic: [0xffb040, 214, 11],
};

/** With enough colours the map is dark, whatever the terminal's background, and can be tinted. */
export function paintsSpace(theme: Theme): boolean {
  return theme.colourLevel >= 2;
}

/** Against space, a side's colour can be brighter than one that must suit any background. */
export function styleOnMap(side: Alignment, theme: Theme): Style {
  if (!paintsSpace(theme)) return styleOfSide(side, theme);
  return (text) => theme.switchTo(INKS[side], undefined) + theme.strong(text);
}

/** A thin scatter that is the same in every frame. */
export function isStar({ x, y }: Point): boolean {
  return (x * x * 31 + y * y * 17 + x * y * 7 + x + y * 3) % 59 === 11;
}
