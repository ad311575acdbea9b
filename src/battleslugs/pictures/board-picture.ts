import type { Direction, Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Grid } from '../../core/grid.js';
import type { Cell } from '../../terminal/grid-renderer.js';
import type { Style, Theme } from '../../terminal/theme.js';
import type { Tip } from '../play/tip.js';

export const SHOT_GLYPHS: Readonly<Record<ShotResult, string>> = { miss: '○', hit: 'X', kill: '★' };
export const HEAT_GLYPHS = ['░', '▒', '▓', '█'] as const;
export const BEST_GLYPH = '◆';
const HEAD_GLYPH = '@';
const EMPTY = ' · ';

/** A segment points back along the step that reached it, so the arrows lead to the head. */
const TOWARD_HEAD: Readonly<Record<Direction, string>> = {
  N: '↓',
  NE: '↙',
  E: '←',
  SE: '↖',
  S: '↑',
  SW: '↗',
  W: '→',
  NW: '↘',
};

/** Head first. */
export function segmentGlyphs(shape: Shape): string[] {
  return [HEAD_GLYPH, ...shape.steps.map((step) => TOWARD_HEAD[step])];
}

export function shotStyle(theme: Theme, result: ShotResult): Style {
  return result === 'miss' ? theme.cool : theme[result];
}

/** A board's cells, built up in layers. Each is three characters, so marks work without colour. */
export class BoardPicture {
  readonly grid: Grid<Cell>;
  readonly #theme: Theme;
  readonly #squares: readonly Square[];

  constructor(theme: Theme, { size, squares }: Variant) {
    this.#squares = squares;
    this.#theme = theme;
    this.grid = new Grid(size, size, () => ({ text: EMPTY, style: theme.muted }));
  }

  /** Shades the squares from the least likely to the best. One with no chance stays bare. */
  heat(tip: Tip | undefined): this {
    if (!tip) return this;
    const possible = this.#squares.filter((square) => tip.chanceAt(square) > 0);
    const lowest = Math.min(...possible.map((square) => tip.chanceAt(square)));
    for (const square of possible) {
      const share = (tip.chanceAt(square) - lowest) / (tip.bestChance - lowest);
      const step = share < 1 ? Math.floor(share * HEAT_GLYPHS.length) : HEAT_GLYPHS.length - 1;
      const fill = HEAT_GLYPHS[step]!;
      this.grid.set(square, { text: fill.repeat(3), fill, style: this.#theme.heat(step) });
    }
    return this.best(tip);
  }

  best(tip: Tip): this {
    this.grid.set(tip.best, { text: ` ${BEST_GLYPH} `, style: this.#theme.selected });
    return this;
  }

  shots(history: ShotHistory): this {
    for (const square of this.#squares) {
      const result = history.resultAt(square);
      if (!result) continue;
      const style = shotStyle(this.#theme, result);
      this.grid.set(square, { text: ` ${SHOT_GLYPHS[result]} `, style });
    }
    return this;
  }

  /** Each segment carries its slug's number. A dead one keeps the look of the shot that killed it. */
  slugs(slugs: readonly Slug[], incoming?: ShotHistory): this {
    for (const [index, slug] of slugs.entries()) {
      const glyphs = segmentGlyphs(slug.shape);
      for (const [at, square] of slug.squares.entries()) {
        const result = incoming?.resultAt(square);
        this.grid.set(square, {
          text: ` ${result ? SHOT_GLYPHS[result] : glyphs[at]!}${index + 1}`,
          style: result ? shotStyle(this.#theme, result) : this.#theme.slug(index),
        });
      }
    }
    return this;
  }

  /** The slug being placed, with a warning wherever it lies on another. */
  ghost(ghost: Slug, placed: readonly Slug[]): this {
    const glyphs = segmentGlyphs(ghost.shape);
    for (const [at, square] of ghost.squares.entries()) {
      const overlaps = placed.some((slug) => slug.covers(square));
      this.grid.set(square, {
        text: overlaps ? `!${glyphs[at]!}!` : `[${glyphs[at]!}]`,
        style: overlaps ? this.#theme.hit : this.#theme.slug(placed.length),
      });
    }
    return this;
  }

  /** A ring of sparks that covers only empty squares. */
  sparks(centre: Square, radius: number): this {
    for (const square of this.#squares) {
      const onRing = Math.round(Math.sqrt(square.squaredDistanceTo(centre))) === radius;
      if (onRing && this.grid.get(square).text === EMPTY) {
        this.grid.set(square, { text: ' ✦ ', style: this.#theme.warm });
      }
    }
    return this;
  }

  lastShot(square: Square | undefined): this {
    return square ? this.#bracket(square, '()', this.grid.get(square).style) : this;
  }

  /** A hit keeps its colour, since the cursor rests on it at the very moment it is made. */
  cursor(square: Square): this {
    const { hit, kill, selected } = this.#theme;
    const { style } = this.grid.get(square);
    return this.#bracket(square, '[]', style === hit || style === kill ? style : selected);
  }

  #bracket(square: Square, brackets: string, style: Style): this {
    const glyph = this.grid.get(square).text.charAt(1);
    this.grid.set(square, { text: brackets.charAt(0) + glyph + brackets.charAt(1), style });
    return this;
  }
}

/** Slugs with the salt that was fired at them, over a heat map if there is one. */
export function openBoard(
  theme: Theme,
  slugs: readonly Slug[],
  incoming: ShotHistory,
  tip?: Tip,
): BoardPicture {
  return new BoardPicture(theme, incoming.variant).heat(tip).shots(incoming).slugs(slugs, incoming);
}
