import * as v from 'valibot';
import { NameError } from '../../core/battleslugs/errors.js';
import { parseName } from '../../core/battleslugs/players.js';
import { SHOT_RESULTS } from '../../core/battleslugs/shots.js';
import { RULE_NAMES } from '../../core/battleslugs/variant.js';
import { cellSchema, hashSchema, revealSchema, tokenSchema } from './commitments.js';

export const PROTOCOL_VERSION = 1;
export const LARGEST_MESSAGE_BYTES = 1024;

export const REFUSALS = ['version', 'code', 'taken', 'busy'] as const;
export type Refusal = (typeof REFUSALS)[number];

/** In milliseconds. */
export const TIMING = {
  /** For a new connection to say hello, and for the host to reply. */
  greeting: 5000,
  heartbeat: 2500,
  /** Silence for this long is a lost connection. */
  silence: 10_000,
  redial: 500,
  /** For the other side's reveal, once the match is over. */
  reveal: 12_000,
  /** For the other side to agree to close. */
  goodbye: 500,
};
export type Timing = Readonly<typeof TIMING>;

const name = v.pipe(v.string(), v.transform(parseName));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const code = v.pipe(v.string(), v.maxLength(32));

const messageSchema = v.union([
  v.object({
    type: v.literal('hello'),
    version: v.literal(PROTOCOL_VERSION),
    code,
    key: tokenSchema,
    name,
  }),
  // Every version of the protocol keeps these two fields, so that a mismatch can be named.
  v.pipe(
    v.object({ type: v.literal('hello'), version: v.pipe(count, v.notValue(PROTOCOL_VERSION)) }),
    v.transform(() => ({ type: 'foreign-hello' as const })),
  ),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS), version: count }),
  v.object({
    type: v.literal('welcome'),
    names: v.strictTuple([name, name]),
    rules: v.picklist(RULE_NAMES),
  }),
  v.object({ type: v.literal('deal'), hash: hashSchema }),
  v.object({ type: v.literal('nonce'), nonce: tokenSchema }),
  v.object({ type: v.literal('board'), hash: hashSchema }),
  v.object({ type: v.literal('shot'), number: count, cell: cellSchema }),
  v.object({
    type: v.literal('answer'),
    number: count,
    cell: cellSchema,
    result: v.picklist(SHOT_RESULTS),
  }),
  v.object({ type: v.literal('reveal'), ...revealSchema.entries }),
  v.object({ type: v.literal('done') }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

/** Undefined for anything that is not a message of this protocol. */
export function decodeMessage(text: string): Message | undefined {
  try {
    return v.parse(messageSchema, JSON.parse(text));
  } catch (error) {
    const isNonsense =
      v.isValiError(error) || error instanceof SyntaxError || error instanceof NameError;
    if (isNonsense) return undefined;
    throw error;
  }
}
