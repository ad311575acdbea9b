import { columnNames, rowNames } from '../../core/battleslugs/square.js';
import { SMALLEST_STAGE } from '../../terminal/display.js';
import { wrap } from '../../terminal/flow.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { beside, centreBlock, fit, fitHeight, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import type { GridScene } from '../board/drawing/grid-scene.js';

const EXAMPLE_WIDTH = 30;
const TEXT_WIDTH = 46;
export const EXAMPLE_CELL: Size = { width: 4, height: 2 };
const PLAIN_MODE = 'With a screen reader, run battleslugs --plain: the game in lines of text.';
const BACK_KEYS = ['left', 'up', 'pageup'];

/** One page of "How to play". */
export interface GuidePage {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** A small drawing, and a sentence or two about it. */
  readonly example: readonly string[];
  readonly caption: string;
}

/** The top left corner of a board, as a guide's example. */
export function drawExample(theme: Theme, scene: GridScene, { width, height }: Size): string[] {
  const axes = { columns: columnNames(width), rows: rowNames(height) };
  return new GridRenderer(theme, EXAMPLE_CELL, axes).drawCanvas(scene.paint(theme, EXAMPLE_CELL));
}

/** "How to play": a page for each mode, with an example beside a few sentences. */
export class GuideScreen extends Screen<undefined> {
  readonly #pages: readonly GuidePage[];
  #index = 0;

  constructor(theme: Theme, pages: readonly GuidePage[]) {
    super(theme);
    this.#pages = pages;
  }

  protected body(area: Size): string[] {
    const { strong, selected, muted } = this.theme;
    const { paragraphs, example, caption } = this.#pages[this.#index]!;
    const tabs = this.#pages.map(({ title }, at) =>
      (at === this.#index ? selected : muted)(` ${title} `),
    );
    const text = paragraphs.flatMap((paragraph) => [...wrap(paragraph, TEXT_WIDTH), '']);
    const picture = [...example, '', ...wrap(caption, EXAMPLE_WIDTH - 2)];
    const lines = [
      [strong('How to play '), ...tabs].join(' '),
      '',
      ...beside(picture, text, EXAMPLE_WIDTH),
    ];
    // Every page is given the same size, so that the tabs stay put as the pages turn.
    const page = [...fitHeight(lines, SMALLEST_STAGE.height - 2), muted(PLAIN_MODE)];
    return centreBlock(
      page.map((line) => fit(line, EXAMPLE_WIDTH + TEXT_WIDTH)),
      area,
    );
  }

  protected keys(): KeyBinding[] {
    const { length } = this.#pages;
    const turn = ({ name }: Key): void => {
      this.#index = (this.#index + (BACK_KEYS.includes(name) ? length - 1 : 1)) % length;
    };
    const keys = ['right', 'down', 'pagedown', 'tab', 'return', 'space', 'click', ...BACK_KEYS];
    return [
      { label: '←→', keys, bar: 'page', help: 'or Enter: turn the page', run: turn },
      { label: 'Esc', bar: 'back', help: 'go back', run: () => this.finish(undefined) },
    ];
  }

  protected about(): string[] {
    return ['On any screen, ? lists its keys.'];
  }
}
