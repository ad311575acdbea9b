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
 * The name that each seat's result is recorded under. `sides` are this folder's saves of one game: two if
 * both sides of a network game were played from it. A seat that was played elsewhere is never taken for
 * a player here, and nobody plays themselves.
 */
function recordNames(sides: readonly Game[], identity: Identity): Pair<string> {
  const sideAt = forBothSeats((seat) => sides.find((side) => side.localPlayerAt(seat)));
  const seatNames = forBothSeats((seat) => (sideAt[seat] ?? sides[0]!).match.names[seat]);
  const players = forBothSeats(
    (seat) => sideAt[seat]?.localPlayerAt(seat) ?? identity.opponentCalled(seatNames[seat]),
  );
  if (!identity.isSamePlayer(...players)) return players;
  const ownSeat = SEATS.find((seat) => identity.namesOf(players[seat])[0] === seatNames[seat]) ?? 0;
  return forBothSeats((seat) => {
    const isOwnName = identity.isSamePlayer(seatNames[seat], players[seat]);
    if (seat === ownSeat) return players[seat];
    return isOwnName ? identity.opponentCalled(seatNames[seat]) : seatNames[seat];
  });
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
  const games = groupBy(saves, (saved) => saved.game.sharedId ?? saved);
  const results = [...games.values()].flatMap((sides) => {
    const [counted] = sides.flatMap((saved) => {
      const outcome = saved.game.isOver ? saved.game.outcome() : undefined;
      return outcome?.credited === undefined ? [] : [{ saved, outcome }];
    });
    if (!counted) return [];
    const { saved, outcome } = counted;
    const names = recordNames(
      sides.map(({ game }) => game),
      identity,
    );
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
  otherSaves: readonly SavedGame[],
  knownNames: Identity,
): string[] {
  const identity = knownNames.withPlayersOf([game, ...otherSaves.map((saved) => saved.game)]);
  const matches = savesOf(Game, otherSaves);
  const isOtherSide = (saved: SavedMatch): boolean =>
    game.sharedId !== undefined && saved.game.sharedId === game.sharedId;
  const names = recordNames(
    [game, ...matches.filter(isOtherSide).map((saved) => saved.game)],
    identity,
  );
  const outcome = game.outcome();
  const here = SEATS.filter((each) => game.localPlayerAt(each));
  const seat = here.find((each) => each === outcome.credited) ?? here[0]!;
  const result = resultOf(outcome, seat, names, { game, id: '', savedAt: '' });
  const { name, opponent, rival, setup, variant } = result;
  const others = resultsByPlayer(
    matches.filter((saved) => !isOtherSide(saved)),
    identity,
  );
  const earlier = others.get(identity.keyOf(name)) ?? [];
  const isSameRival = (other: MatchResult): boolean =>
    rival === 'person'
      ? other.rival === rival && identity.isSamePlayer(other.opponent, opponent)
      : other.setup === setup;
  const all = outcome.credited === undefined ? earlier : [...earlier, result];
  const { wins, losses } = tally(all.filter(isSameRival));
  const [ownSeat, otherSeat] = [game.match.names[seat], game.match.names[opponentOf(seat)]];
  const best = personalBest(earlier.filter((other) => other.setup === setup));
  return [
    rival === 'person'
      ? `Games won so far: ${wins} by ${ownSeat}, ${losses} by ${otherSeat}.`
      : `Against ${rival} on ${describeSetup(variant)}: won ${wins}, lost ${losses}.`,
    ...describeBest({ ...result, name: ownSeat }, best?.shots),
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
    const { match } = game;
    const seat = SEATS.find((each) => identity.isSamePlayer(game.localPlayerAt(each) ?? '', name));
    if (seat === undefined || !game.isOver || match.variant.size !== size) return [];
    const board = game.boardOf(seat);
    return board ? [{ slugs: board.slugs, shots: match.shotsBy(seat).squares }] : [];
  });
  return pastGames.slice(0, MOST_REMEMBERED).reverse();
}
