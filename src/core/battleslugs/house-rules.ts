import type { ShotResult } from './shot.js';

export const RULE_NAMES = ['classic', 'salvo', 'streak'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** How long a turn lasts. */
export interface HouseRules {
  readonly summary: string;
  shotsPerTurn(livingSlugs: number): number;
  earnsAnother(result: ShotResult): boolean;
}

const classic: HouseRules = {
  summary: 'one shot a turn',
  shotsPerTurn: () => 1,
  earnsAnother: () => false,
};

export const HOUSE_RULES: Readonly<Record<RuleName, HouseRules>> = {
  classic,
  salvo: {
    ...classic,
    summary: 'a shot for each of your living slugs',
    shotsPerTurn: (livingSlugs) => livingSlugs,
  },
  streak: {
    ...classic,
    summary: 'a hit earns another shot',
    earnsAnother: (result) => result !== 'miss',
  },
};
