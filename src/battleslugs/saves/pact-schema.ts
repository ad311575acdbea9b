import * as v from 'valibot';
import { SLUG_COUNT } from '../../core/battleslugs/shape.js';

// The parts of a network game that are both sent and saved.

export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const hashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const cellSchema = v.pipe(v.string(), v.regex(/^[A-L](?:[1-9]|1[0-2])$/));

export const revealSchema = v.object({
  secret: tokenSchema,
  salt: tokenSchema,
  slugs: v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.length(SLUG_COUNT)),
});

export const termsSchema = v.strictObject({
  address: v.pipe(v.string(), v.regex(/^[!-~]{1,255}$/)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  guestKey: tokenSchema,
  secret: tokenSchema,
  nonce: tokenSchema,
  salt: tokenSchema,
  theirDealHash: v.optional(hashSchema),
  theirNonce: v.optional(tokenSchema),
  theirBoardHash: v.optional(hashSchema),
  theirReveal: v.optional(revealSchema),
  aimed: v.optional(cellSchema),
  closed: v.optional(v.boolean()),
});
