import * as v from 'valibot';
import { firstFalseAnswer } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { forBothSeats, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { variantOf } from '../../core/battleslugs/variant.js';
import type { SaveFormat } from '../records/save-format.js';
import {
  readShot,
  requireRoles,
  SHOOTING_FIELDS,
  writeShot,
  type SavedPlayer,
} from '../records/shooting-fields.js';
import { Game, type GameSetup } from './game.js';
import type { Role } from './views.js';

// A match is saved as how it started and the moves since. It is restored by playing them again.

export const MATCH_FIELDS = {
  ...SHOOTING_FIELDS,
  memory: v.optional(v.array(v.strictObject({ slugs: v.array(v.string()), shots: v.string() }))),
};

const schema = v.strictObject(MATCH_FIELDS);
export type MatchData = v.InferOutput<typeof schema>;

function savedPlayer(game: Game, seat: Seat): SavedPlayer {
  const placement = game.placementOf(seat);
  const { edits } = game.notesOf(seat);
  return {
    name: game.match.names[seat],
    role: game.roles[seat],
    tips: game.tips.taken[seat],
    deal: placement?.shapes.map(String) ?? [],
    slugs: placement?.slugs.map(String) ?? [],
    ready: placement?.board !== undefined,
    notes: edits.length > 0 ? [...edits] : undefined,
  };
}

export function matchFieldsOf(game: Game): object {
  const { variant, first, resigned } = game.match;
  return {
    rules: variant.rules,
    size: variant.size,
    shapes: variant.shapes,
    first,
    seed: game.seed,
    players: forBothSeats((seat) => savedPlayer(game, seat)),
    shots: game.shots.map(({ square, result }) => writeShot(square, result)),
    resigned,
    memory: game.memory.games?.map(({ slugs, shots }) => ({
      slugs: slugs.map(String),
      shots: shots.join(' '),
    })),
  };
}

/** What a saved match started from. The caller must first check its roles with `requireRoles`. */
export function setupOf(data: MatchData): GameSetup {
  const { players, seed, first } = data;
  const variant = variantOf(data);
  const memory = data.memory?.map(({ slugs, shots }) => ({
    slugs: slugs.map((slug) => Slug.parse(slug, variant.size)),
    shots: shots.split(' ').flatMap((name) => (name ? Square.parse(name, variant.size) : [])),
  }));
  return {
    names: forBothSeats((seat) => players[seat].name),
    roles: forBothSeats((seat) => players[seat].role as Role),
    tips: forBothSeats((seat) => players[seat].tips),
    notes: forBothSeats((seat) => players[seat].notes ?? []),
    variant,
    seed,
    first,
    memory,
  };
}

/** Plays a save's moves on an undealt game, so that the rules check them as they do live moves. */
export function replayMoves(game: Game, data: MatchData, dealtSeats: readonly Seat[]): void {
  const { match } = game;
  for (const seat of dealtSeats) {
    const { deal, slugs, ready } = data.players[seat];
    const placement = game.deal(
      seat,
      deal.map((shape) => Shape.parse(shape)),
    );
    for (const slug of slugs) placement.lay(Slug.parse(slug, match.variant.size));
    if (ready) placement.confirm();
  }
  for (const shot of data.shots) game.record(...readShot(shot, match.variant.size));
  // A remote player's answers are judged at the end instead, when their board is known.
  for (const seat of SEATS.filter((each) => game.roles[each] !== 'remote')) {
    const board = game.boardOf(seat);
    const fault = board
      ? firstFalseAnswer(match, seat, board)
      : match.moves.length > 0 && 'Shots were fired before both boards were ready.';
    if (fault) throw new ImpossibleHistoryError(fault);
  }
  if (data.resigned !== undefined) game.resign(data.resigned);
}

/** Other modes also save two players, but one of theirs is remote, or is a board laid by chance. */
const localPlayersSchema = v.object({
  players: v.array(v.object({ role: v.pipe(v.string(), v.notValues(['remote', 'chance'])) })),
});

export const MATCH_FORMAT: SaveFormat<Game, MatchData> = {
  gameClass: Game,
  schema,
  recognises: (fields) => v.is(localPlayersSchema, fields),
  fieldsOf: matchFieldsOf,
  restore(data) {
    // At least one player is a person, and the other is a person or a level of the computer.
    requireRoles(data.players, /^(?!.*(remote|chance)).*person/);
    const game = new Game(setupOf(data));
    replayMoves(game, data, SEATS);
    return game;
  },
};
