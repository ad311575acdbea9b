import { Point } from '../core/point.js';
import { SMALLEST_STAGE } from './display.js';
import type { KeyTable } from './key-table.js';
import { beside, clip, fitHeight, indent, widthOf } from './layout.js';
import type { Terminal } from './terminal.js';
import type { Theme } from './theme.js';

const MARGIN = 3;
/** Enough to show every item of the main menu, at its longest, without scrolling. */
const MOST_ROWS = 13;
/** The lines besides the title and the items: the question, a gap, the remark and the key bar. */
const OTHER_LINES = 4;
export const PAGE_WIDTH = SMALLEST_STAGE.width - MARGIN - 1;

/** What is drawn above a menu, and beside it if there is room. */
export interface MenuArt {
  title(theme: Theme): string[];
  mascot(theme: Theme): string[];
}

/** The page round a menu's prompt: the title, the mascot, a remark and the key bar. */
export class MenuPage {
  readonly terminal: Terminal;
  readonly theme: Theme;
  readonly #title: readonly string[];
  readonly #mascot: readonly string[];

  constructor(terminal: Terminal, theme: Theme, art: MenuArt) {
    this.terminal = terminal;
    this.theme = theme;
    this.#title = [...art.title(theme), ''];
    this.#mascot = ['', ...art.mascot(theme)];
  }

  /** How many items of a list show at once. */
  get rows(): number {
    return Math.min(MOST_ROWS, this.terminal.stage.height - this.#title.length - OTHER_LINES);
  }

  /** The widest that a prompt can be without displacing the mascot. */
  get widthBesideMascot(): number {
    return PAGE_WIDTH - Math.max(...this.#mascot.map(widthOf)) - 1;
  }

  /** Where on the stage the prompt starts. */
  get corner(): Point {
    const { width, height } = this.terminal.stage;
    const spare = height - this.#title.length - this.rows - OTHER_LINES;
    return new Point(
      Math.floor((width - SMALLEST_STAGE.width) / 2) + MARGIN,
      Math.floor(spare / 2) + this.#title.length,
    );
  }

  draw(prompt: readonly string[], remark: string, keys: KeyTable): string[] {
    const { x, y } = this.corner;
    const width = Math.max(...prompt.map(widthOf));
    const column = this.widthBesideMascot + 1;
    const body = width > this.widthBesideMascot ? prompt : beside(prompt, this.#mascot, column);
    const page = [
      ...fitHeight([], y - this.#title.length),
      ...this.#title,
      ...fitHeight(body, this.rows + 2),
      remark,
    ].map((line) => clip(line, PAGE_WIDTH));
    const { stage } = this.terminal;
    return [...fitHeight(indent(page, x), stage.height - 1), keys.drawBar(stage.width)];
  }
}
