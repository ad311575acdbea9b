import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { inWords, plural } from '../../core/text.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup, explainGame, scoreLine } from '../board/shot-words.js';
import type { Dailies } from '../records/dailies.js';
import type { HuntGame, HuntView } from './hunt-game.js';

// A hunt in sentences. Scripts read the score line and the line that starts with "Par:".

type CardMarks = Readonly<Record<ShotResult, string>>;

// Emoji keep their colour when pasted, and a terminal's colours do not.
const EMOJI: CardMarks = { miss: '⬜', hit: '🟩', kill: '💀' };
const ASCII: CardMarks = { miss: '.', hit: 'x', kill: '#' };
const MARKS_A_ROW = 10;

export function describeHunt({ daily }: HuntView): string {
  return daily ? `Daily hunt, ${daily.date}` : 'Hunt';
}

/** Such as "2 over par". */
export function describeAgainstPar(overPar: number): string {
  if (overPar === 0) return 'level with par';
  return `${Math.abs(overPar)} ${overPar < 0 ? 'under' : 'over'} par`;
}

function parClause({ overPar }: HuntGame): string {
  return overPar === undefined ? '' : `, ${describeAgainstPar(overPar)}`;
}

/** For a board that was cleared, such as "26 shots, 2 over par". */
export function describeShotsAndPar(game: HuntGame): string {
  return `${game.shots.count} shots${parClause(game)}`;
}

export function huntHeadline(game: HuntGame): string {
  return game.isSolved
    ? `${game.player} cleared the board${parClause(game)}!`
    : `${game.player} gave up.`;
}

export function describeHuntResult(game: HuntGame): string[] {
  const { player, shots, par, daily, tips } = game;
  return [
    huntHeadline(game),
    scoreLine(player, shots),
    ...(par === undefined ? [] : [`Par: ${par}`]),
    daily ? `The daily hunt of ${daily.date}.` : `Tips taken: ${player} ${tips}.`,
  ];
}

export function explainHunt(theme: Theme, variant: Variant): string[] {
  const task = `Salt all ${inWords(variant.slugCount)} hidden slugs in as few shots as you can.`;
  const par = 'Par is what the hard computer takes on this very board, on average.';
  return explainGame(theme, variant, `${task} ${par}`);
}

/** A scored hunt, to paste to a friend. It names no square, so it spoils nothing. */
export function drawHuntCard(theme: Theme, game: HuntGame, dailies: Dailies): string[] {
  const { variant, shots, daily, tips, seed } = game;
  const marks = shots.toShots().map(({ result }) => (theme.asciiOnly ? ASCII : EMOJI)[result]);
  const run: string[] = [];
  while (marks.length > 0) run.push(marks.splice(0, MARKS_A_ROW).join(''));
  const gaveUp = shots.count > 0 ? `Gave up after ${plural(shots.count, 'shot')}` : 'Gave up';
  const score = [
    game.isSolved ? describeShotsAndPar(game) : gaveUp,
    tips > 0 ? `, with ${plural(tips, 'tip')}` : '',
    daily ? dailies.describeOnCard(daily) : '',
  ].join('');
  const accuracy = shots.count > 0 ? [`Accuracy ${Math.round(game.accuracy! * 100)}%`] : [];
  const body = [score, ...accuracy, ...run];
  if (daily) return [`Battleslugs daily ${daily.date}`, ...body];
  const command = `battleslugs hunt --size ${variant.size} --shapes ${variant.shapes} --seed ${seed}`;
  return [`Battleslugs hunt, ${describeSetup(variant)}`, ...body, command];
}
