import { gradeOfDay, searchForPuzzle } from '../../core/battleslugs/puzzle/generator.js';
import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/grades.js';
import { systemSeed } from '../../core/random.js';
import { show } from '../../terminal/screen-prompt.js';
import { playSeeded } from '../play/coming-back.js';
import { dailyEntries } from '../play/daily-menu.js';
import type { Forms } from '../play/forms.js';
import {
  MORE_GAMES,
  type Activity,
  type DailyMode,
  type MenuEntry,
  type Mode,
} from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { SoloPlay, type EndingWords } from '../play/solo-play.js';
import type { SavedGame } from '../records/game-store.js';
import { capitalise } from './hint-phrases.js';
import { playPlainPuzzle } from './plain-puzzle.js';
import { DAILY_PUZZLE, PuzzleGame } from './puzzle-game.js';
import { puzzleGuide } from './puzzle-guide.js';
import { PuzzleResultScreen, slugsOf } from './puzzle-result-screen.js';
import { PUZZLE_FORMAT, puzzleListing } from './puzzle-save.js';
import { PuzzleScreen } from './puzzle-screen.js';
import { describePuzzleBest, puzzleStatistics } from './puzzle-statistics.js';
import { describeSeconds, drawPuzzleCard } from './puzzle-words.js';

const GRADE_NOTES: Readonly<Record<PuzzleGrade, string>> = {
  easy: 'Follow the counts, and find the one way that a shape can lie.',
  medium: 'Weigh two or three ways that a shape can lie, and see what they share.',
  hard: 'Try a shape in a place, and follow it until a clue breaks.',
  expert: 'Four slugs, and several places to rule out before they give way.',
};

/** Makes a free puzzle. It gives undefined if that takes a while, and the player stops waiting. */
export async function makePuzzle(
  session: Session,
  player: string,
  grade: PuzzleGrade,
  seed = systemSeed(),
): Promise<PuzzleGame | undefined> {
  const clues = await session.waitFor(searchForPuzzle(grade, seed), `Making your ${grade} puzzle.`);
  return clues && new PuzzleGame({ player, seed, clues });
}

async function playFreePuzzle(
  session: Session,
  player: string,
  grade: PuzzleGrade,
): Promise<NextPlace> {
  const game = await makePuzzle(session, player, grade);
  return game ? playPuzzle(session, game) : 'menu';
}

/** Plays a puzzle, shows its result, and then plays any more that the player asks for. */
export async function playPuzzle(
  session: Session,
  game: PuzzleGame,
  from?: SavedGame,
): Promise<NextPlace> {
  const { terminal, dialogue } = session;
  const { theme, lifetime } = session.context;
  const { player, puzzle } = game;
  const play = new SoloPlay(session, DAILY, game, from);
  if (!game.isOver) {
    if (!terminal) await playPlainPuzzle(dialogue, theme, game, lifetime);
    else if ((await show(terminal, new PuzzleScreen(theme, game, lifetime.clock))) === 'menu')
      return 'menu';
  }

  const words: EndingWords<PuzzleGame> = {
    card: (note) => drawPuzzleCard(game, note),
    best: (others, isFirstTry) => describePuzzleBest(game, others, isFirstTry),
  };
  if (!terminal) {
    dialogue.say([
      ...slugsOf(game).map(({ squares }, at) => `Shape ${at + 1} lay on ${squares.join(', ')}.`),
      // Scripts read this line, so its wording is fixed.
      `${game.isSolved ? 'Solved' : 'Gave up'}. Hints: ${game.hintCount}`,
      `Grade: ${puzzle.grade}. Time: ${describeSeconds(game.seconds)}.`,
      ...play.conclude(words),
    ]);
    return 'back';
  }
  const next = await play.showResult(
    words,
    (ending) => new PuzzleResultScreen(theme, game, ending),
  );
  return next === 'menu' || next === 'back' ? next : playFreePuzzle(session, player, next);
}

const DAILY: DailyMode<PuzzleGame> = { ...DAILY_PUZZLE, format: PUZZLE_FORMAT, play: playPuzzle };

/** Plays the puzzle of a seed that the player gave, or their unfinished game of it if they prefer. */
export function playSeededPuzzle(session: Session, game: PuzzleGame): Promise<NextPlace> {
  return playSeeded(session, DAILY, game);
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
    return playFreePuzzle(session, session.settings.choices.name, grade);
  };
  const grade = gradeOfDay(session.context.store.today);
  const description = `Find three slugs by reasoning alone. Today's is ${grade}.`;
  return [
    ...dailyEntries(session, DAILY, { summary: 'logic, no shots', description }),
    {
      group: MORE_GAMES,
      name: 'Free puzzle',
      description: 'A fresh puzzle of any grade, as often as you like.',
      value: freePuzzle,
    },
  ];
}

/** One player finding slugs from the counts of the rows and columns, without a shot. */
export const PUZZLE: Mode<PuzzleGame> = {
  format: PUZZLE_FORMAT,
  jsonLists: { games: 'puzzles', stats: 'puzzles' },
  daily: DAILY,
  describe: puzzleListing,
  statistics: puzzleStatistics,
  menu,
  guide: puzzleGuide,
  resume: (session, saved) => playPuzzle(session, saved.game, saved),
};
