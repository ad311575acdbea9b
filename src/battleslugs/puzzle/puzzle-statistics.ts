import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/solver.js';
import { dailyFiguresOf, describeDailyFigures, type DailyFigures } from '../records/dailies.js';
import type { SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import type { ModeStatistics } from '../records/mode-records.js';
import { drawSetupRows, groupBy, uniqueBy } from '../records/statistics.js';
import { DAILY_PUZZLE, type PuzzleGame } from './puzzle-game.js';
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

/** A best time needs no hints, and a puzzle not met before. The games are oldest first. */
function bestSecondsOf(games: readonly PuzzleGame[]): number | null {
  const fair = uniqueBy(games, ({ daily, seed }) => daily?.date ?? seed).filter(isUnaided);
  return fair.length > 0 ? Math.min(...fair.map(({ seconds }) => seconds)) : null;
}

function isUnaided({ isSolved, hintCount }: PuzzleGame): boolean {
  return isSolved && hintCount === 0;
}

export function puzzleStatistics(
  saves: readonly SavedGame<PuzzleGame>[],
  identity: Identity,
  today: string,
): ModeStatistics {
  const games = saves.map(({ game }) => game);
  const byPlayer = groupBy(games, ({ player }) => identity.keyOf(player));
  const jsonOf = (key: string): PuzzleFigures => {
    const begun = byPlayer.get(key) ?? [];
    const grades = PUZZLE_GRADES.map((grade) => {
      const own = begun.filter(({ clues }) => clues.grade === grade);
      return {
        grade,
        solved: own.filter(({ isSolved }) => isSolved).length,
        withoutHints: own.filter(isUnaided).length,
        resigned: own.filter(({ isOver, isSolved }) => isOver && !isSolved).length,
        bestSeconds: bestSecondsOf(own),
      };
    });
    const over = begun.filter(({ isOver }) => isOver);
    return {
      grades: grades.filter(({ solved, resigned }) => solved + resigned > 0),
      daily: dailyFiguresOf(over, today),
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
