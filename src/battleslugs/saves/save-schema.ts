import * as v from 'valibot';
import { RULE_NAMES } from '../../core/battleslugs/variant.js';
import { LEVELS } from '../computer/shooters.js';
import { termsSchema } from '../network/commitments.js';

export const FORMAT = 'battleslugs';
export const VERSION = 1;
export const LARGEST_SAVE_BYTES = 64 * 1024;

const playerSchema = v.strictObject({
  name: v.string(),
  role: v.picklist(['person', 'remote', ...LEVELS]),
  tips: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  deal: v.array(v.string()),
  slugs: v.array(v.string()),
  ready: v.boolean(),
});

export const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

export const saveSchema = v.strictObject({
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
