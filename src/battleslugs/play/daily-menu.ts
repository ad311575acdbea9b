import type { Steps } from '../../core/steps.js';
import type { DailyMode, MenuEntry } from './mode.js';
import type { NextPlace, Session } from './session.js';

/** How the menu introduces a daily game. */
export interface DailyWords {
  /** What it is, in two or three words, for someone who has no streak. */
  readonly summary: string;
  readonly description: string;
}

/** The menu's line for today's game, after one for yesterday's if that can still keep the streak. */
export function dailyEntries(session: Session, mode: DailyMode, words: DailyWords): MenuEntry[] {
  const { noun, shortcut } = mode;
  const dailies = session.dailies(mode);
  // Another window may change the player's name while the menu is open, so it is looked up again.
  const play = (day?: string): Promise<NextPlace> =>
    mode.play(session, ...session.dailies(mode).open(day));
  const game = dailies.gameOf(session.context.store.today);
  const state = game && (game.isOver ? 'done' : 'begun');
  const note = state ?? `${words.summary}: press ${shortcut.toUpperCase()}`;
  function* noteWithStreak(): Steps<string> {
    const streak = yield* dailies.streak();
    return streak > 0 ? `${state ?? 'new today'}, streak ${streak}` : note;
  }
  const { dayToFinish } = dailies;
  const yesterday = {
    name: `Yesterday's ${noun}`,
    note: 'finish it today',
    description: 'It still counts for your streak, if you finish it before midnight.',
    value: (): Promise<NextPlace> => play(dayToFinish),
  };
  const today = {
    name: `Daily ${noun}`,
    note,
    laterNote: noteWithStreak(),
    description: `${words.description} ${shortcut.toUpperCase()} starts it.`,
    shortcut,
    value: (): Promise<NextPlace> => play(),
  };
  return dayToFinish ? [yesterday, today] : [today];
}
