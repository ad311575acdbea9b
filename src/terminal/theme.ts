import { Chalk, type ChalkInstance, type ColorSupportLevel } from 'chalk';

export type Style = (text: string) => string;

/** One colour, given for each depth because the nearest of 256 or 16 is often a poor match. */
export type Colour = readonly [rgb: number, of256: number, of16: number];

/** Pairs of a character that the screens use and its ASCII substitute. Both are one column wide. */
const ASCII_STAND_INS = new Map(
  [
    '·. ○o ●O ★* ✦+ ◆! ◈@ ▶> …~ ×x ±~',
    '←< →> ↑^ ↓v ↖\\ ↘\\ ↗/ ↙/',
    '░: ▒+ ▓% █# ▁_ ▂. ▃, ▄- ▅= ▆+ ▇*',
    '▀" ▌| ▐| ◇. ■# □. ▲^ ▼v ◀< ✓v ✗x •* ∙. ∘o –- —- ╱/ ╲\\ ╳X ┼+ ├+ ┤+ ┬+ ┴+ ┄- ┆|',
    '›> ‹< ═=',
    '─- │| ╭+ ╮+ ╰+ ╯+ ━= ┃| ┏+ ┓+ ┗+ ┛+',
  ]
    .flatMap((row) => row.split(' '))
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** The ANSI codes for black text and a black background, and what is added for a bright colour. */
const [INK, PAPER, BRIGHT] = [30, 40, 60];

const BOLD = '\u001b[1m';

const TITLE_COLOURS = ['#8fc31f', '#63b62f', '#3aa845', '#1f9a62', '#168c7c'];

/** The text styles. Each is a mid-tone or has its own background, to suit dark and light. */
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
  #asciiOnly: boolean;

  constructor(colourLevel: ColorSupportLevel, asciiOnly: boolean) {
    const chalk = new Chalk({ level: colourLevel });
    this.#chalk = chalk;
    this.#asciiOnly = asciiOnly;
    this.strong = chalk.bold;
    this.muted = chalk.dim;
    // The bright green of 16 colours, which bold often brings too, is lost on a light background.
    this.good = colourLevel === 1 ? chalk.green : chalk.hex('#12a03a').bold;
    this.bad = chalk.hex('#f0183c').bold;
    this.cool = chalk.hex('#1478e0');
    this.warm = chalk.hex('#d96a00').bold;
    // PuTTY shows bold in reverse video as grey on grey, so any bold in the text is taken off.
    this.selected = (text): string => chalk.inverse(text.replaceAll(BOLD, ''));
    this.warning = chalk.bgHex('#ffd23f').hex('#000000');
    this.hit = chalk.bgHex('#cc1414').hex('#ffffff').bold;
    this.kill = chalk.bgHex('#7c14a8').hex('#ffe840').bold;
  }

  /** 0 for none, then 1, 2 and 3 for 16, 256 and millions of colours. */
  get colourLevel(): ColorSupportLevel {
    return this.#chalk.level;
  }

  get asciiOnly(): boolean {
    return this.#asciiOnly;
  }

  /** Takes effect from the next line drawn, so a screen must then be painted afresh. */
  setAsciiOnly(asciiOnly: boolean): void {
    this.#asciiOnly = asciiOnly;
  }

  /** Text in one colour, on another or on the terminal's own background. */
  colour(ink: Colour, paper?: Colour): Style {
    const open = this.switchTo(ink, paper);
    return (text) => open + text + this.resetColours;
  }

  /** The code that changes either colour or both. It stays in force until `resetColours`. */
  switchTo(ink: Colour | undefined, paper: Colour | undefined): string {
    if (this.colourLevel === 0 || !(ink ?? paper)) return '';
    const codes = [ink && this.#code(ink, INK), paper && this.#code(paper, PAPER)];
    return `\u001b[${codes.filter(Boolean).join(';')}m`;
  }

  get resetColours(): string {
    return this.colourLevel === 0 ? '' : '\u001b[39;49m';
  }

  title(row: number): Style {
    return this.#chalk.hex(TITLE_COLOURS[row]!);
  }

  /** The last step before output: when drawing in ASCII, it swaps each glyph for its substitute. */
  spell(text: string): string {
    if (!this.#asciiOnly) return text;
    return text.replace(/[^ -~]/g, (glyph) => ASCII_STAND_INS.get(glyph) ?? glyph);
  }

  #code([rgb, of256, of16]: Colour, base: number): string {
    if (this.colourLevel === 1) return String(base + (of16 < 8 ? of16 : of16 - 8 + BRIGHT));
    if (this.colourLevel === 2) return `${base + 8};5;${of256}`;
    return `${base + 8};2;${rgb >> 16};${(rgb >> 8) & 0xff};${rgb & 0xff}`;
  }
}
