import type { ShotResult } from '../../core/battleslugs/shots.js';
import { plural } from '../../core/text.js';
import type { Theme } from '../../terminal/theme.js';
import type { HuntGame } from '../play/hunt-game.js';
import { describeAgainstPar, describeSetup } from './phrases.js';

type Marks = Readonly<Record<ShotResult, string>>;

// Emoji keep their colour when pasted, and a terminal's colours do not.
const EMOJI: Marks = { miss: '⬜', hit: '🟩', kill: '💀' };
const ASCII: Marks = { miss: '.', hit: 'x', kill: '#' };
const MARKS_A_ROW = 10;

function describeScore({ match, tips, facts }: HuntGame): string {
  const { count } = match.shotsBy(0);
  const score =
    match.winner === 0
      ? `${count} shots, ${describeAgainstPar(count - facts.par!)}`
      : `Gave up after ${plural(count, 'shot')}`;
  return `${score}${tips[0] > 0 ? `, with ${plural(tips[0], 'tip')}` : ''}`;
}

/** A finished hunt, to paste to a friend. It names no square, so it spoils nothing. */
export function drawHuntCard(theme: Theme, game: HuntGame, streak: number): string[] {
  const { variant, moves } = game.match;
  const { date, onTime } = game.facts;
  const marks = moves.map(({ result }) => (theme.asciiOnly ? ASCII : EMOJI)[result]);
  const run: string[] = [];
  while (marks.length > 0) run.push(marks.splice(0, MARKS_A_ROW).join(''));
  if (date === undefined) {
    return [
      `Battleslugs hunt, ${describeSetup(variant)}`,
      describeScore(game),
      ...run,
      `npx battleslugs hunt --size ${variant.size} --shapes ${variant.shapes} --seed ${game.seed}`,
    ];
  }
  const boast = streak > 1 ? `, ${streak} days in a row` : '';
  return [
    `Battleslugs daily ${date}`,
    describeScore(game) + (onTime ? boast : ', played late'),
    ...run,
  ];
}
