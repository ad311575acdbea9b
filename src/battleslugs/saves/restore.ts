import { firstFalseAnswer } from '../../core/battleslugs/audit.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { forBothSeats, SEATS, type Seat } from '../../core/battleslugs/seat.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { SHOT_RESULTS } from '../../core/battleslugs/shot.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { quote } from '../../core/text.js';
import { Game } from '../play/game.js';
import type { SaveData, SavedPlayer } from './save-format.js';

function requireSensibleRoles({ players, network }: SaveData): void {
  const roles = players.map((player) => player.role);
  if (!roles.includes('person') || roles.includes('remote') !== (network !== undefined)) {
    throw new ImpossibleHistoryError('The roles of its players do not go together.');
  }
}

function restorePlacement(game: Game, seat: Seat, { deal, slugs, ready }: SavedPlayer): void {
  const isDealt = game.pact ? seat === game.pact.seat && deal.length > 0 : true;
  if (!isDealt) return;
  const placement = game.deal(
    seat,
    deal.map((shape) => Shape.parse(shape)),
  );
  for (const slug of slugs) placement.lay(Slug.parse(slug));
  if (ready) placement.confirm();
}

function restoreShot(game: Game, shot: string): void {
  const gap = shot.indexOf(' ');
  const result = SHOT_RESULTS.find((known) => known === shot.slice(gap + 1));
  if (!result) throw new ImpossibleHistoryError(`${quote(shot)} is not a shot.`);
  game.record(Square.parse(shot.slice(0, gap)), result);
}

/** A remote player's answers are judged at the end instead, when their board is known. */
function auditLocalBoard(game: Game, seat: Seat): void {
  if (game.roles[seat] === 'remote' || game.match.shotsBy(0).count === 0) return;
  const board = game.boardOf(seat);
  const fault = board
    ? firstFalseAnswer(game.match, seat, board)
    : 'Shots were fired before both boards were ready.';
  if (fault) throw new ImpossibleHistoryError(fault);
}

/** Plays a save again from the start, by the same routes that live moves take. */
export function restoreGame(data: SaveData): Game {
  requireSensibleRoles(data);
  const { players } = data;
  const game = new Game({
    names: forBothSeats((seat) => players[seat].name),
    roles: forBothSeats((seat) => players[seat].role),
    tips: forBothSeats((seat) => players[seat].tips),
    rules: data.rules,
    seed: data.seed,
    terms: data.network,
  });
  for (const seat of SEATS) restorePlacement(game, seat, players[seat]);
  for (const shot of data.shots) restoreShot(game, shot);
  for (const seat of SEATS) auditLocalBoard(game, seat);
  // Recording a shot clears the one in flight, which belongs after them all.
  game.pact?.setAimed(data.network!.aimed);
  return game;
}
