import { requireOneOf, requireOptions } from '../arguments.js';
import { SLUG_LENGTH } from './shape.js';
import { BOARD_SIZES, SIZES, type BoardSize } from './sizes.js';
import { Square } from './square.js';

export { BOARD_SIZES, SIZES, type BoardSize };

/** Whether each player is shown the shapes that the other was dealt. */
export const SHAPE_MODES = ['hidden', 'open'] as const;
export type ShapeMode = (typeof SHAPE_MODES)[number];

/** The rules that decide how many shots a player fires in one turn. */
export interface HouseRules {
  readonly summary: string;
  /** The shots that a turn starts with, given how many slugs the firing player has alive. */
  shotsPerTurn(livingSlugs: number): number;
  /** Whether the shot just fired earns the player another. */
  earnsAnother(isHit: boolean): boolean;
}

const classic: HouseRules = {
  summary: 'one shot a turn',
  shotsPerTurn: () => 1,
  earnsAnother: () => false,
};

export const HOUSE_RULES = {
  classic,
  salvo: {
    ...classic,
    summary: 'a shot for each of your living slugs',
    shotsPerTurn: (living) => living,
  },
  streak: { ...classic, summary: 'a hit earns another shot', earnsAnother: (isHit) => isHit },
} as const satisfies Record<string, HouseRules>;
export type RuleName = keyof typeof HOUSE_RULES;
export const RULE_NAMES = Object.keys(HOUSE_RULES) as readonly RuleName[];

export interface VariantChoices {
  readonly size?: BoardSize;
  readonly shapes?: ShapeMode;
  readonly rules?: RuleName;
}

/**
 * The options of a game: the board's size, hidden or open shapes, and the house rules. The defaults
 * give the standard game: 12×12, five hidden slugs each, and one shot a turn.
 */
export class Variant {
  readonly size: BoardSize;
  readonly shapes: ShapeMode;
  readonly rules: RuleName;

  constructor(choices: VariantChoices = {}) {
    requireOptions('choices', choices, ['size', 'shapes', 'rules']);
    const { size = 12, shapes = 'hidden', rules = 'classic' } = choices;
    this.size = requireOneOf('choices.size', size, BOARD_SIZES);
    this.shapes = requireOneOf('choices.shapes', shapes, SHAPE_MODES);
    this.rules = requireOneOf('choices.rules', rules, RULE_NAMES);
    Object.freeze(this);
  }

  get slugCount(): number {
    return SIZES[this.size].slugs;
  }

  get segmentCount(): number {
    return this.slugCount * SLUG_LENGTH;
  }

  /**
   * Every square of the board, row by row from A1.
   * @multiplicity 64..144
   */
  get squares(): readonly Square[] {
    return Square.all(this.size);
  }
}

/** The variant that a save, a message or a command names among its other fields. */
export function variantOf({ size, shapes, rules }: VariantChoices): Variant {
  return new Variant({ size, shapes, rules });
}

export const STANDARD = new Variant();

/** A short game on the smallest board. Its open shapes let a player reason about where to fire. */
export const QUICK = new Variant({ size: 8, shapes: 'open' });

/** The size and the shapes of a game, which decide whether two results can be compared. */
export type VariantSetup = Pick<Variant, 'size' | 'shapes'>;

export function isStandard({ size, shapes }: VariantSetup): boolean {
  return size === STANDARD.size && shapes === STANDARD.shapes;
}
