import * as v from 'valibot';
import { SEATS } from '../../core/battleslugs/seats.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES } from '../../core/battleslugs/variant.js';
import { termsSchema } from '../network/commitments.js';
import { ROLES } from '../play/views.js';

export const FORMAT = 'battleslugs';
export const VERSION = 2;

const playerSchema = v.strictObject({
  name: v.string(),
  role: v.picklist(ROLES),
  tips: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  deal: v.array(v.string()),
  slugs: v.array(v.string()),
  ready: v.boolean(),
});

const huntSchema = v.strictObject({
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  onTime: v.optional(v.boolean()),
  par: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
});

export const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** Version 2 only added the optional fields, so one schema reads both. */
export const saveSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  rules: v.picklist(RULE_NAMES),
  size: v.optional(v.picklist(BOARD_SIZES)),
  shapes: v.optional(v.picklist(SHAPE_MODES)),
  first: v.optional(v.picklist(SEATS)),
  seed: v.pipe(v.number(), v.safeInteger()),
  players: v.strictTuple([playerSchema, playerSchema]),
  shots: v.array(v.string()),
  resigned: v.optional(v.picklist(SEATS)),
  hunt: v.optional(huntSchema),
  memory: v.optional(v.array(v.strictObject({ slugs: v.array(v.string()), shots: v.string() }))),
  network: v.optional(termsSchema),
  checksum: v.string(),
});

export type SaveData = v.InferOutput<typeof saveSchema>;
export type SavedPlayer = v.InferOutput<typeof playerSchema>;
