import { keyTable, type KeyTable } from '../../terminal/key-bar.js';
import type { Theme } from '../../terminal/theme.js';
import { BEST_GLYPH, HEAT_GLYPHS, SHOT_GLYPHS, shotStyle } from './board-picture.js';

export const GAME_IN_BRIEF: readonly string[] = [
  'Each player hides five slugs on a 12×12 board. A slug is a chain of five',
  'segments, straight, bent or diagonal. Take turns to fire salt at a square.',
  'Salt kills a segment. Kill all 25 of theirs to win.',
];

const PLACING_KEYS: KeyTable = [
  ['Arrows, B7, mouse', 'move the slug by its head, as far as the edges allow'],
  ['Enter, Space, click', 'place it, and confirm once all five are down'],
  ['R  U  S', 'rotate, undo, scatter the rest at random'],
];

const BATTLE_KEYS: KeyTable = [
  ['Arrows, B7, mouse', 'aim'],
  ['Enter, Space, click', 'fire'],
  ['Tab or V', 'show or hide your own slugs'],
  ['T', 'tip: a heat map of where slugs may be'],
];

export function heatLegend(theme: Theme): string {
  const ramp = HEAT_GLYPHS.map((glyph, step) => theme.heat(step)(glyph)).join('');
  return `unlikely ${ramp} likely   ${BEST_GLYPH} best`;
}

export function shotLegend(theme: Theme): string {
  const marks = (['miss', 'hit', 'kill'] as const).map(
    (result) => `${shotStyle(theme, result)(` ${SHOT_GLYPHS[result]} `)} ${result}`,
  );
  return [...marks, '( ) last shot'].join('   ');
}

export function howToPlay(theme: Theme): string[] {
  return [
    theme.strong('How to play'),
    ...GAME_IN_BRIEF,
    '',
    theme.strong('Placing') + theme.muted("  @ is a slug's head, and the arrows lead to it."),
    ...keyTable(theme, PLACING_KEYS),
    '',
    theme.strong('Battle') + theme.muted('  A kill is the hit that finishes a slug.'),
    ...keyTable(theme, BATTLE_KEYS),
    '',
    `${shotLegend(theme)}   [ ] your aim`,
    '',
    theme.muted('Every move is saved, so you can quit at any time and continue later.'),
  ];
}
