// Counts streaks from one player's daily games of one mode. Each day may need a save to be read, so
// the counting is done in steps.
import { groupBy } from '../../core/collections.js';
import { runSteps, type Steps } from '../../core/steps.js';
import { plural } from '../../core/text.js';
import { addDays } from './dates.js';
import type { SavableGame } from './savable-game.js';
import type { SoloGame } from './solo-game.js';

/** Finds the game of a day, if it was begun. */
export type GameOfDay = (day: string) => SoloGame | undefined;

export function keepsStreak(game: SoloGame | undefined): boolean {
  return game?.daily?.onTime === true && game.isSolved;
}

/** Whether yesterday's game was begun on time and is not over, so that it can still count today. */
export function canStillCount(yesterdays: SavableGame | undefined): boolean {
  return yesterdays?.daily?.onTime === true && !yesterdays.isOver;
}

/** The number of consecutive days that count for a streak, going back from `last`. */
export function* runEndingOn(last: string, gameOf: GameOfDay): Steps<number> {
  let days = 0;
  for (; keepsStreak(gameOf(addDays(last, -days))); days++) yield;
  return days;
}

/**
 * The current streak. It is not broken by an unplayed today, by a clock that was put back, or by
 * a game from yesterday that can still be finished.
 */
export function* streakOn(today: string, gameOf: GameOfDay): Steps<number> {
  const yesterday = addDays(today, -1);
  let last = yesterday;
  while (keepsStreak(gameOf(addDays(last, 1)))) last = addDays(last, 1);
  const latest = yield* runEndingOn(last, gameOf);
  if (!canStillCount(gameOf(yesterday))) return latest;
  return Math.max(latest, yield* runEndingOn(addDays(yesterday, -1), gameOf));
}

export interface DailyFigures {
  readonly played: number;
  readonly streak: number;
  readonly longestStreak: number;
}

/** The figures of the daily games among one player's games of one mode, finished or not. */
export function dailyFiguresOf(games: readonly SoloGame[], today: string): DailyFigures {
  const dailies = games.filter(({ daily }) => daily);
  const byDay = groupBy(dailies, ({ daily }) => daily!.date);
  const gameOf: GameOfDay = (day) => byDay.get(day)?.find(keepsStreak) ?? byDay.get(day)?.[0];
  const lastDays = [...byDay.keys()].filter((day) => !keepsStreak(gameOf(addDays(day, 1))));
  return {
    played: dailies.filter(({ isOver }) => isOver).length,
    streak: runSteps(streakOn(today, gameOf)),
    longestStreak: Math.max(0, ...lastDays.map((day) => runSteps(runEndingOn(day, gameOf)))),
  };
}

export function describeDailyFigures(noun: string, figures: DailyFigures): string[] {
  const { played, streak, longestStreak } = figures;
  const streaks = `Streak: ${plural(streak, 'day')}. Longest: ${plural(longestStreak, 'day')}.`;
  return played === 0 ? [] : [`Daily ${noun}s: ${played}. ${streaks}`];
}
