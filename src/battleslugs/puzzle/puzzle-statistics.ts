import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/grades.js';
import { groupBy } from '../../core/collections.js';
import { savesOf, type SavedGame } from '../records/game-store.js';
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

/** Of one player's puzzles, oldest first, those solved with no hint on a board that was new to them. */
function unaided(games: readonly PuzzleGame[]): PuzzleGame[] {
  return firstTries(games).filter(({ isSolved, hintCount }) => isSolved && hintCount === 0);
}

function bestSecondsOf(games: readonly PuzzleGame[]): number | null {
  return games.length > 0 ? Math.min(...games.map(({ seconds }) => seconds)) : null;
}

/** How a solved puzzle's time compares with its player's best on other boards. `saves` are oldest first. */
export function describePuzzleBest(
  game: PuzzleGame,
  saves: readonly SavedGame[],
  identity: Identity,
  isFirstTry: boolean,
): string[] {
  const {
    player,
    clues: { grade },
    boardKey,
    seconds,
    hintCount,
    isSolved,
  } = game;
  if (!isSolved) return [];
  const own = savesOf(PuzzleGame, saves)
    .map((saved) => saved.game)
    .filter((other) => other.clues.grade === grade && identity.isSamePlayer(other.player, player));
  const isUnaided = isFirstTry && hintCount === 0;
  const best = bestSecondsOf(
    unaided(own).filter((other) => !isUnaided || other.boardKey !== boardKey),
  );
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
  const games = saves.map(({ game }) => game);
  const byPlayer = groupBy(games, ({ player }) => identity.keyOf(player));
  const jsonOf = (key: string): PuzzleFigures => {
    const begun = byPlayer.get(key) ?? [];
    const grades = PUZZLE_GRADES.map((grade) => {
      const own = begun.filter(({ clues }) => clues.grade === grade);
      const withoutHints = unaided(own);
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
