import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { RULE_NAMES } from '../../core/battleslugs/house-rules.js';
import { forBothSeats, type Seat } from '../../core/battleslugs/seat.js';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { FileError, parseJson } from '../../json-file.js';
import { LEVELS } from '../computer/level.js';
import type { Game } from '../play/game.js';
import { termsSchema } from './pact-schema.js';
import { restoreGame } from './restore.js';

const FORMAT = 'battleslugs';
const VERSION = 1;
export const LARGEST_SAVE_BYTES = 64 * 1024;

const playerSchema = v.strictObject({
  name: v.string(),
  role: v.picklist(['person', 'remote', ...LEVELS]),
  tips: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  deal: v.array(v.string()),
  slugs: v.array(v.string()),
  ready: v.boolean(),
});

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const saveSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  rules: v.picklist(RULE_NAMES),
  seed: v.pipe(v.number(), v.safeInteger()),
  players: v.strictTuple([playerSchema, playerSchema]),
  shots: v.array(v.string()),
  network: v.optional(termsSchema),
  checksum: v.string(),
});

export type SaveData = v.InferOutput<typeof saveSchema>;
export type SavedPlayer = v.InferOutput<typeof playerSchema>;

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
    rules: match.rules,
    seed: game.seed,
    players: forBothSeats((seat) => savedPlayer(game, seat)),
    shots: shots.map(({ square, result }) => `${square.name} ${result}`),
    network: game.pact?.terms,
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
