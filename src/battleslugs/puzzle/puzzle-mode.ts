import { gradeOfDay } from '../../core/battleslugs/puzzle/generator.js';
import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/solver.js';
import { systemSeed } from '../../core/random.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Forms } from '../play/forms.js';
import { MORE_GAMES, type Activity, type MenuEntry, type Mode } from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { shareKey } from '../play/share-key.js';
import type { SavedGame } from '../records/game-store.js';
import { capitalise } from './hint-words.js';
import { playPlainPuzzle } from './plain-puzzle.js';
import { DAILY_PUZZLE, PuzzleGame } from './puzzle-game.js';
import { PuzzleResultScreen, slugsOf } from './puzzle-result-screen.js';
import { PUZZLE_FORMAT, puzzleListing } from './puzzle-save.js';
import { PuzzleScreen } from './puzzle-screen.js';
import { puzzleStatistics } from './puzzle-statistics.js';
import { describeSeconds, drawPuzzleCard } from './puzzle-words.js';

const GRADE_NOTES: Readonly<Record<PuzzleGrade | 'expert', string>> = {
  easy: 'Follow the counts, and find the one way that a shape can lie.',
  medium: 'Weigh two or three ways that a shape can lie, and see what they share.',
  hard: 'Try a shape in a place, and follow it until a clue breaks.',
  expert: 'Four slugs, and several places to rule out before they give way.',
};

/** Plays until the puzzle is over, or the player goes to the menu. */
async function playToEnd(session: Session, game: PuzzleGame, from?: SavedGame): Promise<void> {
  const { terminal, dialogue, identity } = session;
  const { theme, store, lifetime } = session.context;
  const isFirst = !store.some(
    ({ game: other, file }) =>
      other instanceof PuzzleGame &&
      file !== from?.file &&
      identity.keyOf(other.player) === identity.keyOf(game.player),
  );
  game.startTiming(lifetime.clock);
  if (terminal) await show(terminal, new PuzzleScreen(theme, game, isFirst));
  else await playPlainPuzzle(dialogue, theme, game, isFirst);
}

/** Plays a puzzle, shows its result, and then plays any more that the player asks for. */
export async function playPuzzle(
  session: Session,
  game: PuzzleGame,
  from?: SavedGame,
): Promise<NextPlace> {
  const { terminal, dialogue } = session;
  const { player, daily, puzzle } = game;
  session.keepSaved(game, from);
  if (!game.isOver) await playToEnd(session, game, from);
  if (!game.isOver) return 'menu';

  const dailies = session.dailies(DAILY_PUZZLE, player);
  const card = drawPuzzleCard(game, dailies);
  const streak = daily ? [dailies.describeStreak(daily)] : [];
  // One card is left for each date, and one for the latest free puzzle.
  session.printOnLeaving(daily?.id ?? 'free puzzle', () => ['', ...card, '']);
  if (!terminal) {
    dialogue.say([
      ...slugsOf(game).map(({ squares }, at) => `Shape ${at + 1} lay on ${squares.join(', ')}.`),
      // Scripts read this line, so its wording is fixed.
      `${game.isSolved ? 'Solved' : 'Gave up'}. Hints: ${game.hintCount}`,
      `Grade: ${puzzle.grade}. Time: ${describeSeconds(game.seconds)}.`,
      ...streak,
    ]);
    return 'back';
  }

  const remarks = (): string[] => (daily ? [...streak, dailies.describeNext()] : []);
  const ending = { card, remarks, shareKey: shareKey(terminal, card) };
  const next = await show(terminal, new PuzzleResultScreen(session.context.theme, game, ending));
  if (next !== 'another') return next;
  return playPuzzle(session, PuzzleGame.free(player, puzzle.grade, systemSeed()));
}

function menu(session: Session, forms: Forms): MenuEntry[] {
  const freePuzzle: Activity = async () => {
    const grades = PUZZLE_GRADES.map((grade) => ({
      name: capitalise(grade),
      description: GRADE_NOTES[grade],
      value: grade,
    }));
    const grade = await forms.menu.choose('Free puzzle', grades, { remembers: true });
    if (!grade) return 'back';
    return playPuzzle(session, PuzzleGame.free(session.settings.choices.name, grade, systemSeed()));
  };
  const dailies = session.dailies(DAILY_PUZZLE);
  const grade = gradeOfDay(session.context.store.today);
  return [
    {
      name: 'Daily puzzle',
      note: dailies.describeToday(),
      description: `Find three slugs by reasoning alone. Today's is ${grade}. P starts it.`,
      shortcut: DAILY_PUZZLE.shortcut,
      value: () => playPuzzle(session, ...dailies.open()),
    },
    {
      group: MORE_GAMES,
      name: 'Free puzzle',
      description: 'A fresh puzzle of any grade, as often as you like.',
      value: freePuzzle,
    },
  ];
}

/** One player finding three slugs from the counts of the rows and columns, without a shot. */
export const PUZZLE: Mode<PuzzleGame> = {
  format: PUZZLE_FORMAT,
  jsonLists: { games: 'puzzles', stats: 'puzzles' },
  daily: DAILY_PUZZLE,
  describe: puzzleListing,
  statistics: puzzleStatistics,
  menu,
  play: playPuzzle,
};
