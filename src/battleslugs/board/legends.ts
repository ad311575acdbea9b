// A legend's samples are squares painted at the board's own size, so they cannot differ from it.
import { Point } from '../../core/point.js';
import { flow } from '../../terminal/flow.js';
import { fit, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from './drawing/grid-scene.js';
import { HEAT } from './drawing/palette.js';
import type { Figure, SegmentState, Sign } from './drawing/symbols.js';

const ONE_SQUARE: Size = { width: 1, height: 1 };
const ORIGIN = new Point(0, 0);
const PAGE_WIDTH = 76;

const WORDS: Readonly<Partial<Record<Sign, readonly [name: string, meaning?: string]>>> = {
  miss: ['miss', 'no slug here'],
  hit: ['hit', 'part of a slug'],
  kill: ['kill', "a slug's last part"],
  deadSlug: ['dead slug', 'all parts known'],
  deadHit: ['old hit', 'on some dead slug'],
  livingSlug: ['slug', 'a part not yet hit'],
  pencil: ['pencil', 'your own mark'],
  pin: ['pin', 'a shape that you guessed'],
  givenSlug: ['given slug'],
  givenEmpty: ['given empty'],
  slug: ['slug'],
  empty: ['no slug'],
  shaded: ['count met'],
};

/** The line through the middle of a scene that is one square high. */
function middleLine(theme: Theme, scene: GridScene, cell: Size): string {
  return scene.paint(theme, cell).lines(theme)[Math.floor((cell.height - 1) / 2)]!;
}

/** A sign that is not on the board yet, as it would be drawn for the first slug. */
function exampleOf(sign: Sign): GridScene {
  const scene = new GridScene(ONE_SQUARE);
  const segment = (kind: Figure['kind'], state: SegmentState): GridScene =>
    scene.segment(ORIGIN, { kind, index: 0, place: 1, state });
  if (sign === 'pin') return segment('pinned', 'alive');
  if (sign === 'livingSlug') return segment('real', 'alive');
  if (sign === 'deadSlug') return segment('real', 'dead');
  return (sign === 'kill' ? segment('real', 'dead') : scene).mark(ORIGIN, sign);
}

/** Explains the signs of one board, as that board is drawn just now. */
export class Legend {
  readonly #theme: Theme;
  readonly #cell: Size;
  readonly #scene: GridScene;

  constructor(theme: Theme, cell: Size, scene = new GridScene(ONE_SQUARE)) {
    this.#theme = theme;
    this.#cell = cell;
    this.#scene = scene;
  }

  /** One line, of the `always` signs and of those others that are on the board. */
  line(always: readonly Sign[], others: readonly Sign[] = []): string {
    const signs = [...always, ...others.filter((sign) => this.#scene.sampleOf(sign))];
    return signs.map((sign) => `${this.#sample(sign)} ${WORDS[sign]![0]}`).join('  ');
  }

  /** Each sign with its meaning, two to a line, for a help page. Any `remarks` follow in the same columns. */
  table(signs: readonly Sign[], ...remarks: string[]): string[] {
    const entries = signs.map((sign) => {
      const [name, meaning] = WORDS[sign]!;
      return `${this.#sample(sign)} ${this.#theme.strong(name)}: ${meaning!}`;
    });
    const cells = [...entries, ...remarks].map((text) => [fit(text, PAGE_WIDTH / 2)]);
    return flow(cells, PAGE_WIDTH, { width: 0, height: 0 });
  }

  /** The steps of a heat map. With `hasBest`, the last is the tip's best square. */
  heat(hasBest: boolean): string {
    const ramp = new GridScene({ width: HEAT.length + Number(hasBest), height: 1 });
    for (const step of HEAT.keys()) ramp.heat(new Point(step, 0), step / HEAT.length);
    if (hasBest) ramp.heat(new Point(HEAT.length, 0), 1).mark(new Point(HEAT.length, 0), 'best');
    return `unlikely ${middleLine(this.#theme, ramp, this.#cell)}${hasBest ? ' best' : ' likely'}`;
  }

  #sample(sign: Sign): string {
    return middleLine(this.#theme, this.#scene.sampleOf(sign) ?? exampleOf(sign), this.#cell);
  }
}
