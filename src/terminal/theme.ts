import { Chalk, type ChalkInstance, type ColorSupportLevel } from 'chalk';

export type Style = (text: string) => string;

/** Every glyph the screens use, then its stand-in. Each pair is one column wide. */
const ASCII_STAND_INS = new Map(
  [
    '·. ○o ●O ★* ✦+ ◆! ▶> …~ ×x ±~',
    '←< →> ↑^ ↓v ↖\\ ↘\\ ↗/ ↙/',
    '░: ▒+ ▓% █# ▁_ ▂. ▃, ▄- ▅= ▆+ ▇*',
    '▀" ▌| ▐| ○o ◇. ■# □. ▲^ ▼v ◀< ✓v ✗x •* ∙. ∘o –- —- ╱/ ╲\\ ╳X ┼+ ├+ ┤+ ┬+ ┴+ ┄- ┆|',
    '─- │| ╭+ ╮+ ╰+ ╯+ ━= ┃| ┏+ ┓+ ┗+ ┛+',
  ]
    .flatMap((row) => row.split(' '))
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

const SLUG_COLOURS = ['#7ed957', '#ffd23f', '#5cd0e6', '#ee8fee', '#ffa95c'];
const HEAT_COLOURS = ['#1478e0', '#12a08c', '#c9a012', '#f05a14'];
const TITLE_COLOURS = ['#8fc31f', '#63b62f', '#3aa845', '#1f9a62', '#168c7c'];

/** Colours are mid-tones, or set with their own background, so that they suit dark and light. */
export class Theme {
  readonly plain: Style = (text) => text;
  readonly strong: Style;
  readonly muted: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly cool: Style;
  readonly warm: Style;
  readonly selected: Style;
  readonly warning: Style;
  readonly hit: Style;
  readonly kill: Style;
  readonly #chalk: ChalkInstance;
  readonly #asciiOnly: boolean;

  constructor(colourLevel: ColorSupportLevel, asciiOnly: boolean) {
    const chalk = new Chalk({ level: colourLevel });
    this.#chalk = chalk;
    this.#asciiOnly = asciiOnly;
    this.strong = chalk.bold;
    this.muted = chalk.dim;
    this.good = chalk.hex('#12a03a').bold;
    this.bad = chalk.hex('#f0183c').bold;
    this.cool = chalk.hex('#1478e0');
    this.warm = chalk.hex('#d96a00').bold;
    this.selected = chalk.inverse.bold;
    this.warning = chalk.bgHex('#ffd23f').hex('#000000');
    this.hit = chalk.bgHex('#cc1414').hex('#ffffff').bold;
    this.kill = chalk.bgHex('#7c14a8').hex('#ffe840').bold;
  }

  slug(index: number): Style {
    return this.#chalk.bgHex(SLUG_COLOURS[index]!).hex('#000000');
  }

  heat(step: number): Style {
    return this.#chalk.hex(HEAT_COLOURS[step]!);
  }

  title(row: number): Style {
    return this.#chalk.hex(TITLE_COLOURS[row]!);
  }

  /** The last step before output: under `--ascii` it swaps each glyph for its stand-in. */
  spell(text: string): string {
    if (!this.#asciiOnly) return text;
    return text.replace(/[^ -~]/g, (glyph) => ASCII_STAND_INS.get(glyph) ?? glyph);
  }
}
