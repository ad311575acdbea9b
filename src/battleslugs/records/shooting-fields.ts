import * as v from 'valibot';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { SEATS } from '../../core/battleslugs/seats.js';
import { SHOT_RESULTS, type ShotResult } from '../../core/battleslugs/shots.js';
import { Square } from '../../core/battleslugs/square.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES } from '../../core/battleslugs/variant.js';
import { quote } from '../../core/text.js';
import { OPPONENTS } from '../computer/shooters.js';
import { HEADER_FIELDS } from './save-format.js';

// The part of the save format that matches and hunts share.

/** Who plays one side: a person here or at another terminal, or a level of the computer. */
export const ROLES = ['person', 'remote', ...OPPONENTS] as const;

const playerSchema = v.strictObject({
  name: v.string(),
  role: v.picklist([...ROLES, 'chance']),
  tips: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  deal: v.array(v.string()),
  slugs: v.array(v.string()),
  ready: v.boolean(),
  notes: v.optional(v.array(v.string())),
});

export type SavedPlayer = v.InferOutput<typeof playerSchema>;

export const SHOOTING_FIELDS = {
  ...HEADER_FIELDS,
  rules: v.picklist(RULE_NAMES),
  size: v.optional(v.picklist(BOARD_SIZES)),
  shapes: v.optional(v.picklist(SHAPE_MODES)),
  first: v.optional(v.picklist(SEATS)),
  seed: v.pipe(v.number(), v.safeInteger()),
  players: v.strictTuple([playerSchema, playerSchema]),
  shots: v.array(v.string()),
  resigned: v.optional(v.picklist(SEATS)),
};

/** Such as `D4 hit`. */
export function writeShot(square: Square, result: ShotResult): string {
  return `${square.name} ${result}`;
}

export function readShot(shot: string, size: number): [Square, ShotResult] {
  const gap = shot.indexOf(' ');
  const result = SHOT_RESULTS.find((known) => known === shot.slice(gap + 1));
  if (!result) throw new ImpossibleHistoryError(`${quote(shot)} is not a shot.`);
  return [Square.parse(shot.slice(0, gap), size), result];
}

/** Refuses a save whose two roles, joined by a comma, do not match the pattern. */
export function requireRoles(players: readonly SavedPlayer[], pattern: RegExp): void {
  if (!pattern.test(players.map(({ role }) => role).join()))
    throw new ImpossibleHistoryError('The roles of its players do not go together.');
}
