import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { forBothSeats, type Seat } from '../../core/battleslugs/seats.js';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { FileError, parseJson } from '../../files/json-file.js';
import { commitmentsOf } from '../network/network-game.js';
import type { Game } from '../play/game.js';
import { huntFactsOf } from '../play/hunt-game.js';
import { restoreGame } from './restore.js';
import {
  FORMAT,
  headerSchema,
  saveSchema,
  VERSION,
  type SaveData,
  type SavedPlayer,
} from './save-schema.js';

/** Parsing puts the keys in the schema's order, so only a change of content changes this. */
function checksumOf(data: SaveData): string {
  const content = JSON.stringify({ ...data, checksum: undefined });
  return createHash('sha256').update(content).digest('hex');
}

function savedPlayer(game: Game, seat: Seat): SavedPlayer {
  const placement = game.placementOf(seat);
  return {
    name: game.match.names[seat],
    role: game.roles[seat],
    tips: game.tips[seat],
    deal: placement?.shapes.map(String) ?? [],
    slugs: placement?.slugs.map(String) ?? [],
    ready: placement?.board !== undefined,
  };
}

export function encodeGame(game: Game, savedAt: Date): string {
  const { match, shots } = game;
  const data = v.parse(saveSchema, {
    format: FORMAT,
    version: VERSION,
    savedAt: savedAt.toISOString(),
    rules: match.variant.rules,
    size: match.variant.size,
    shapes: match.variant.shapes,
    first: match.first,
    seed: game.seed,
    players: forBothSeats((seat) => savedPlayer(game, seat)),
    shots: shots.map(({ square, result }) => `${square.name} ${result}`),
    resigned: match.resigned,
    hunt: huntFactsOf(game),
    memory: game.memory?.map((past) => ({
      slugs: past.slugs.map(String),
      shots: past.shots.join(' '),
    })),
    network: commitmentsOf(game)?.terms,
    checksum: '',
  });
  return `${JSON.stringify({ ...data, checksum: checksumOf(data) }, undefined, 2)}\n`;
}

function readData(file: string, json: unknown): SaveData {
  if (!v.is(headerSchema, json)) throw new FileError(file, 'it is not a saved game.');
  if (json.version > VERSION) {
    throw new FileError(file, `it is a version ${json.version} save, from a newer Battleslugs.`);
  }
  const parsed = v.safeParse(saveSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = quote(String(v.getDotPath(parsed.issues[0])));
  throw new FileError(file, `its field ${field} is missing, unknown or wrong.`);
}

/** All or nothing: the game comes back only if every step of it passes the rules again. */
export function decodeGame(file: string, text: string): { game: Game; savedAt: string } {
  const data = readData(file, parseJson(file, text));
  let game: Game;
  try {
    game = restoreGame(data);
  } catch (error) {
    if (!(error instanceof BattleslugsError)) throw error;
    throw new FileError(file, `it holds an impossible game. ${error.message}`);
  }
  if (data.checksum !== checksumOf(data)) {
    throw new FileError(file, 'it was edited after it was saved: the checksum does not match.');
  }
  return { game, savedAt: data.savedAt };
}
