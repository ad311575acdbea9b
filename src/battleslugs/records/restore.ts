import { firstFalseAnswer } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { forBothSeats, opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { SHOT_RESULTS } from '../../core/battleslugs/shots.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { Variant } from '../../core/battleslugs/variant.js';
import { quote } from '../../core/text.js';
import type { PastGame } from '../computer/memory.js';
import { commitmentsOf, NetworkGame } from '../network/network-game.js';
import { Game, type GameSetup } from '../play/game.js';
import { HuntGame } from '../play/hunt-game.js';
import type { SaveData, SavedPlayer } from './save-schema.js';

function requireSensibleRoles({ players, network, hunt }: SaveData): void {
  const roles = players.map((player) => player.role);
  const isHunt = roles.join() === 'person,chance';
  const fitsHunt = isHunt === (hunt !== undefined) && isHunt === roles.includes('chance');
  if (
    !roles.includes('person') ||
    roles.includes('remote') !== (network !== undefined) ||
    !fitsHunt
  ) {
    throw new ImpossibleHistoryError('The roles of its players do not go together.');
  }
}

function restorePlacement(game: Game, seat: Seat, { deal, slugs, ready }: SavedPlayer): void {
  // A hunter has no board, and a network game's deal comes late.
  const isDealt =
    game instanceof NetworkGame
      ? seat === game.commitments.seat && deal.length > 0
      : game.match.seats.includes(opponentOf(seat));
  if (!isDealt) return;
  const placement = game.deal(
    seat,
    deal.map((shape) => Shape.parse(shape)),
  );
  for (const slug of slugs) placement.lay(Slug.parse(slug, placement.variant.size));
  if (ready) placement.confirm();
}

function restoreShot(game: Game, shot: string): void {
  const gap = shot.indexOf(' ');
  const result = SHOT_RESULTS.find((known) => known === shot.slice(gap + 1));
  if (!result) throw new ImpossibleHistoryError(`${quote(shot)} is not a shot.`);
  game.record(Square.parse(shot.slice(0, gap), game.match.variant.size), result);
}

/** A remote player's answers are judged at the end instead, when their board is known. */
function auditLocalBoard(game: Game, seat: Seat): void {
  if (game.roles[seat] === 'remote' || game.match.moves.length === 0) return;
  const board = game.boardOf(seat);
  const fault = board
    ? firstFalseAnswer(game.match, seat, board)
    : 'Shots were fired before both boards were ready.';
  if (fault) throw new ImpossibleHistoryError(fault);
}

function restoreMemory({ memory }: SaveData, { size }: Variant): PastGame[] | undefined {
  return memory?.map(({ slugs, shots }) => ({
    slugs: slugs.map((slug) => Slug.parse(slug, size)),
    shots: shots
      .split(' ')
      .filter(Boolean)
      .map((name) => Square.parse(name, size)),
  }));
}

function undealtGame(data: SaveData): Game {
  const { players, seed, first, hunt, network } = data;
  const variant = new Variant(data);
  const setup: GameSetup = {
    names: forBothSeats((seat) => players[seat].name),
    roles: forBothSeats((seat) => players[seat].role),
    tips: forBothSeats((seat) => players[seat].tips),
    variant,
    seed,
    first,
    memory: restoreMemory(data, variant),
  };
  if (hunt) return new HuntGame({ ...setup, ...hunt, name: players[0].name });
  return network ? new NetworkGame(setup, network) : new Game(setup);
}

/** Plays a save again from the start, by the same routes that live moves take. */
export function restoreGame(data: SaveData): Game {
  requireSensibleRoles(data);
  const { players } = data;
  const game = undealtGame(data);
  for (const seat of SEATS) restorePlacement(game, seat, players[seat]);
  for (const shot of data.shots) restoreShot(game, shot);
  for (const seat of game.match.seats) auditLocalBoard(game, opponentOf(seat));
  if (data.resigned !== undefined) game.resign(data.resigned);
  // Recording a shot clears the one in flight, which belongs after them all.
  const aimed = data.network?.aimed;
  if (aimed) commitmentsOf(game)!.setAimed(Square.parse(aimed, game.match.variant.size).name);
  return game;
}
