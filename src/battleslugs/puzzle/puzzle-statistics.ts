import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/grades.js';
import { groupBy } from '../../core/collections.js';
import type { SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import type { ModeStatistics } from '../records/mode-records.js';
import { firstTries } from '../records/solo-game.js';
import { drawSetupRows } from '../records/statistics.js';
import { dailyFiguresOf, describeDailyFigures, type DailyFigures } from '../records/streaks.js';
import { DAILY_PUZZLE, PuzzleGame } from './puzzle-game.js';
import { describeSeconds } from './puzzle-words.js';

/** One player's puzzles, with the fields of `stats --json`. */
type PuzzleFigures = {
  readonly grades: readonly {
    grade: PuzzleGrade;
    solved: number;
    withoutHints: number;
    resigned: number;
    bestSeconds: number | null;
  }[];
  readonly daily: DailyFigures;
};

/** Of one player's first tries, those at one grade that were solved with no hint. */
function unaided(firsts: readonly PuzzleGame[], grade: PuzzleGrade): PuzzleGame[] {
  return firsts.filter(
    (game) => game.clues.grade === grade && game.isSolved && game.hintCount === 0,
  );
}

function bestSecondsOf(games: readonly PuzzleGame[]): number | null {
  return games.length > 0 ? Math.min(...games.map(({ seconds }) => seconds)) : null;
}

/** How a solved puzzle's time compares with its player's first tries at other boards. */
export function describePuzzleBest(
  { clues: { grade }, seconds, hintCount, isSolved }: PuzzleGame,
  others: readonly PuzzleGame[],
  isFirstTry: boolean,
): string[] {
  if (!isSolved) return [];
  const isUnaided = isFirstTry && hintCount === 0;
  const best = bestSecondsOf(unaided(others, grade));
  const standing = best === null ? [] : [`Your best at ${grade} is ${describeSeconds(best)}.`];
  if (!isUnaided)
    return [
      `A ${isFirstTry ? 'puzzle with hints' : 'board met before'} sets no best.`,
      ...standing,
    ];
  if (best === null) return [`Your first unaided time at ${grade}.`];
  if (seconds === best) return [`That equals your best at ${grade}.`];
  return seconds < best
    ? [`Your best at ${grade}, by ${describeSeconds(best - seconds)}.`]
    : [
        `${describeSeconds(seconds - best)} slower than your best at ${grade}, ${describeSeconds(best)}.`,
      ];
}

export function puzzleStatistics(
  saves: readonly SavedGame<PuzzleGame>[],
  identity: Identity,
  today: string,
): ModeStatistics {
  const byPlayer = groupBy(saves, ({ game }) => identity.keyOf(game.player));
  const jsonOf = (key: string): PuzzleFigures => {
    const tries = byPlayer.get(key) ?? [];
    const [begun, firsts] = [tries.map(({ game }) => game), firstTries(tries)];
    const grades = PUZZLE_GRADES.map((grade) => {
      const own = begun.filter(({ clues }) => clues.grade === grade);
      const withoutHints = unaided(firsts, grade);
      return {
        grade,
        solved: own.filter(({ isSolved }) => isSolved).length,
        withoutHints: withoutHints.length,
        resigned: own.filter(({ isOver, isSolved }) => isOver && !isSolved).length,
        bestSeconds: bestSecondsOf(withoutHints),
      };
    });
    return {
      grades: grades.filter(({ solved, resigned }) => solved + resigned > 0),
      daily: dailyFiguresOf(begun, today),
    };
  };
  const draw: ModeStatistics['draw'] = (key, _theme, inWords) => {
    const { grades, daily } = jsonOf(key);
    const rows = grades.map(({ grade, solved, withoutHints, resigned, bestSeconds }) => [
      'Puzzles',
      grade,
      `solved ${solved}`,
      `unaided ${withoutHints}`,
      `gave up ${resigned}`,
      ...(bestSeconds === null ? [] : [`best ${describeSeconds(bestSeconds)}`]),
    ]);
    return [drawSetupRows(rows, inWords), describeDailyFigures(DAILY_PUZZLE.noun, daily)];
  };
  const appearances = saves
    .filter(({ game }) => game.isOver)
    .map(({ game, savedAt }) => ({ name: game.player, savedAt }));
  return { appearances, jsonOf, draw };
}
