import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { inWords, plural } from '../../core/text.js';
import { flow, wrap } from '../../terminal/flow.js';
import type { Theme } from '../../terminal/theme.js';
import { describeSetup, explainGame, scoreLine } from '../board/shot-words.js';
import type { HuntGame } from './hunt-game.js';

// A hunt in sentences. Scripts read the score line and the line that starts with "Par:".

// Emoji keep their colour when pasted, and a terminal's colours do not.
const EMOJI_MARKS: Readonly<Record<ShotResult, string>> = { miss: '⬜', hit: '🟩', kill: '💀' };
const ASCII_MARKS: Readonly<Record<ShotResult, string>> = { miss: '.', hit: 'x', kill: '#' };
const MARKS_A_ROW = 10;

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

export function huntHeadline(game: HuntGame, name = game.player): string {
  return game.isSolved ? `${name} cleared the board${parClause(game)}!` : `${name} gave up.`;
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

export function explainHunt(theme: Theme, variant: Variant, legend: readonly string[]): string[] {
  const task = `Salt all ${inWords(variant.slugCount)} hidden slugs in as few shots as you can.`;
  const par = 'Par is what the hard computer takes on this very board, on average.';
  return explainGame(theme, variant, `${task} ${par}`, legend);
}

/** One shot's answer as one character, for a run of shots on the full screen. */
export function drawShotMark(theme: Theme, result: ShotResult): string {
  return { miss: theme.muted('·'), hit: theme.bad('X'), kill: theme.warm('★') }[result];
}

/** A scored hunt, to show to a friend. It names no square, so it spoils nothing. */
export class HuntCard {
  /** The lines above the run of shots. */
  readonly #top: string[];
  /** For a free hunt, the command that sets the same board. */
  readonly #bottom: string[];
  readonly #results: ShotResult[];

  /** `note` ends the line with the score. */
  constructor(game: HuntGame, note: string) {
    const { variant, shots, daily, tips, seed } = game;
    const gaveUp = `Gave up ${shots.count > 0 ? `after ${plural(shots.count, 'shot')}` : 'without a shot'}`;
    const score = [
      game.isSolved ? describeShotsAndPar(game) : gaveUp,
      tips > 0 ? `, with ${plural(tips, 'tip')}` : '',
      note,
    ];
    this.#top = [
      daily ? `Battleslugs daily ${daily.date}` : `Battleslugs hunt, ${describeSetup(variant)}`,
      score.join(''),
      ...(shots.count > 0
        ? [`Accuracy ${Math.round(game.accuracy! * 100)}% of the best odds`]
        : []),
    ];
    const flags = `--size ${variant.size} --shapes ${variant.shapes} --seed ${seed}`;
    this.#bottom = daily ? [] : [`battleslugs hunt ${flags}`];
    this.#results = shots.toShots().map(({ result }) => result);
  }

  toPaste({ asciiOnly }: Theme): string[] {
    const marks = this.#results.map((result) => (asciiOnly ? ASCII_MARKS : EMOJI_MARKS)[result]);
    const run: string[] = [];
    while (marks.length > 0) run.push(marks.splice(0, MARKS_A_ROW).join(''));
    return [...this.#top, ...run, ...this.#bottom];
  }

  /** For the full screen. It uses no emoji, because terminals disagree about their width. */
  draw(theme: Theme, width: number): string[] {
    const marks = this.#results.map((result) => [drawShotMark(theme, result)]);
    const wrapAll = (lines: string[]): string[] => lines.flatMap((line) => wrap(line, width));
    const run = flow(marks, width, { width: 0, height: 0 });
    return [...wrapAll(this.#top), ...run, ...wrapAll(this.#bottom)];
  }
}
