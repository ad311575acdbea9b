import type { MatchRecord } from '../../core/battleslugs/match.js';
import {
  forBothSeats,
  opponentOf,
  SEATS,
  type Pair,
  type Seat,
} from '../../core/battleslugs/seats.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { groupBy } from '../../core/collections.js';
import { describeSetup } from '../board/shot-words.js';
import { MOST_REMEMBERED, type Memory } from '../computer/memory.js';
import type { Opponent } from '../computer/shooters.js';
import { savesOf, type SavedGame } from '../records/game-store.js';
import type { Identity } from '../records/identity.js';
import { fewestShots, type FewestShots } from '../records/statistics.js';
import { Game } from './game.js';
import { isComputer, type Outcome } from './views.js';

/** One finished match, as it went for one of its players. */
export interface MatchResult {
  readonly id: string;
  readonly savedAt: string;
  readonly name: string;
  readonly opponent: string;
  /** What kind of player the opponent was: a level of the computer, or a person. */
  readonly rival: Opponent | 'person';
  readonly variant: Variant;
  /** Equal for results that can be compared: the same rival, size and shapes. */
  readonly setup: string;
  readonly shots: number;
  readonly hits: number;
  readonly isWin: boolean;
  /** A network game in which a player gave false answers, so its hit rates mean nothing. */
  readonly isCheated: boolean;
  /** The player won by killing every slug. */
  readonly isCleared: boolean;
  /** The player killed every slug, and took no tip. */
  readonly canSetBest: boolean;
}

type SavedMatch = Pick<SavedGame<Game>, 'game' | 'id' | 'savedAt'>;

/**
 * The name that each seat's result is recorded under. `here` are the seats that were played at this
 * folder's terminals. Any other seat is never taken for a player here, and nobody plays themselves.
 */
function recordNames(
  { names }: MatchRecord,
  here: readonly Seat[],
  identity: Identity,
): Pair<string> {
  const isOnePlayer = identity.isSamePlayer(...names);
  const ownSeat = here.find((seat) => identity.namesOf(names[seat])[0] === names[seat]) ?? here[0];
  return forBothSeats((seat) => {
    const isOwn = isOnePlayer ? seat === ownSeat : here.includes(seat);
    return isOwn ? names[seat] : identity.opponentCalled(names[seat]);
  });
}

function seatsHere({ roles }: Game): Seat[] {
  return SEATS.filter((seat) => roles[seat] === 'person');
}

function resultOf(
  outcome: Outcome,
  seat: Seat,
  names: Pair<string>,
  { id, savedAt }: SavedMatch,
): MatchResult {
  const { match, roles, credited, verdict, tips } = outcome;
  const { variant, count: shots, hits, kills } = match.shotsBy(seat);
  const role = roles[opponentOf(seat)];
  const rival = isComputer(role) ? role : 'person';
  const isCheated = verdict?.kind === 'cheated';
  const isCleared = credited === seat && !isCheated && kills === variant.slugCount;
  return {
    id,
    savedAt,
    name: names[seat],
    opponent: names[opponentOf(seat)],
    rival,
    variant,
    setup: `${rival} ${variant.size} ${variant.shapes}`,
    shots,
    hits,
    isWin: credited === seat,
    isCheated,
    isCleared,
    canSetBest: isCleared && tips[seat] === 0,
  };
}

/**
 * Each person's results, in the order of `saves`, under the key that `Identity.keyOf` gives their
 * name. If both sides of a network game were saved in this folder, the game counts once.
 */
export function resultsByPlayer(
  saves: readonly SavedMatch[],
  identity: Identity,
): Map<string, MatchResult[]> {
  const counted = saves.flatMap((saved) => {
    const outcome = saved.game.isOver ? saved.game.outcome() : undefined;
    return outcome?.credited === undefined ? [] : [{ saved, outcome }];
  });
  const games = groupBy(counted, ({ saved }) => saved.game.sharedId ?? saved);
  const results = [...games.values()].flatMap((sides) => {
    const { saved, outcome } = sides[0]!;
    const here = sides.flatMap((side) => seatsHere(side.saved.game));
    const names = recordNames(outcome.match, here, identity);
    const people = SEATS.filter((seat) => !isComputer(outcome.roles[seat]));
    return people.map((seat) => resultOf(outcome, seat, names, saved));
  });
  return groupBy(results, ({ name }) => identity.keyOf(name));
}

export function tally(results: readonly MatchResult[]): { wins: number; losses: number } {
  const wins = results.filter(({ isWin }) => isWin).length;
  return { wins, losses: results.length - wins };
}

export function personalBest(results: readonly MatchResult[]): FewestShots {
  return fewestShots(results.filter(({ canSetBest }) => canSetBest));
}

/** After a match, its player's wins and losses against this rival, and their personal best. */
export function describeStanding(
  game: Game,
  saves: readonly SavedGame[],
  identity: Identity,
): string[] {
  const outcome = game.outcome();
  const here = seatsHere(game);
  const seat = here.find((each) => each === outcome.credited) ?? here[0]!;
  const names = recordNames(game.match, here, identity);
  const result = resultOf(outcome, seat, names, { game, id: '', savedAt: '' });
  const { name, opponent, rival, setup, variant } = result;
  const others = savesOf(Game, saves).filter(
    (other) => game.sharedId === undefined || other.game.sharedId !== game.sharedId,
  );
  const earlier = resultsByPlayer(others, identity).get(identity.keyOf(name)) ?? [];
  // An earlier game may have had this very opponent at a second terminal of this folder.
  const opponentName = game.match.names[opponentOf(seat)];
  const rivalKeys = [opponent, opponentName].map((each) => identity.keyOf(each));
  const isSameRival = (other: MatchResult): boolean =>
    rival === 'person'
      ? other.rival === rival && rivalKeys.includes(identity.keyOf(other.opponent))
      : other.setup === setup;
  const all = outcome.credited === undefined ? earlier : [...earlier, result];
  const { wins, losses } = tally(all.filter(isSameRival));
  return [
    rival === 'person'
      ? `Games won so far: ${wins} by ${name}, ${losses} by ${opponentName}.`
      : `Against ${rival} on ${describeSetup(variant)}: won ${wins}, lost ${losses}.`,
    ...describeBest(result, personalBest(earlier.filter((other) => other.setup === setup))?.shots),
  ];
}

function describeBest(result: MatchResult, best: number | undefined): string[] {
  const { name, shots, canSetBest, isCleared } = result;
  // A first win has nothing to beat.
  if (canSetBest && best !== undefined && shots < best)
    return [`A personal best for ${name}: ${shots} shots, down from ${best}.`];
  if (isCleared && !canSetBest) return ['A win with tips counts, but not as a personal best.'];
  return best ? [`${name}'s best is ${best} shots.`] : [];
}

/**
 * Where a player hid their slugs and where they fired, in their latest finished matches on one size
 * of board. `saves` come latest first, and the result is oldest first, as `nemesis` needs it.
 */
export function recall(
  saves: readonly SavedGame[],
  identity: Identity,
  name: string,
  size: number,
): Memory {
  const pastGames = savesOf(Game, saves).flatMap(({ game }) => {
    const { match, roles } = game;
    const seat = SEATS.find(
      (each) =>
        roles[each] === 'person' && identity.keyOf(match.names[each]) === identity.keyOf(name),
    );
    if (seat === undefined || !game.isOver || match.variant.size !== size) return [];
    const board = game.boardOf(seat);
    return board ? [{ slugs: board.slugs, shots: match.shotsBy(seat).squares }] : [];
  });
  return pastGames.slice(0, MOST_REMEMBERED).reverse();
}
