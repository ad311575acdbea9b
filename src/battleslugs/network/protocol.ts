import * as v from 'valibot';
import { NameError } from '../../core/battleslugs/errors.js';
import { checkName } from '../../core/battleslugs/player-names.js';
import { SEATS } from '../../core/battleslugs/seats.js';
import { SHOT_RESULTS } from '../../core/battleslugs/shots.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES } from '../../core/battleslugs/variant.js';
import {
  cellSchema,
  countSchema as count,
  hashSchema,
  revealSchema,
  tokenSchema,
} from './commitments.js';

export const PROTOCOL_VERSION = 2;
/** The `version` of every `hello`, as released hosts let in no other. `newest` gives the protocol. */
export const HELLO_VERSION = 1;
export const LARGEST_MESSAGE_BYTES = 1024;

const REFUSALS = ['version', 'code', 'taken', 'busy'] as const;
export type RefusalReason = (typeof REFUSALS)[number];

const name = v.pipe(v.string(), v.transform(checkName));
/** A peer that gives none speaks only protocol 1, and is turned away. */
const newest = v.optional(count, 1);
const code = v.pipe(v.string(), v.maxLength(32));

/** Checked separately from the rest of `welcome`, so that unknown rules get a clear error. */
export const setupSchema = v.object({
  rules: v.picklist(RULE_NAMES),
  size: v.optional(v.picklist(BOARD_SIZES)),
  shapes: v.optional(v.picklist(SHAPE_MODES)),
});

const messageSchema = v.union([
  v.object({
    type: v.literal('hello'),
    version: v.literal(HELLO_VERSION),
    newest,
    code,
    key: tokenSchema,
    name,
  }),
  // Every version of the protocol keeps these two fields, so that a mismatch can be explained.
  v.pipe(
    v.object({ type: v.literal('hello'), version: v.pipe(count, v.notValue(HELLO_VERSION)) }),
    v.transform(() => ({ type: 'other-version' as const })),
  ),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS), version: count }),
  v.object({
    type: v.literal('welcome'),
    names: v.strictTuple([name, name]),
    newest,
    first: v.optional(v.picklist(SEATS)),
    rules: v.string(),
    size: v.optional(count),
    shapes: v.optional(v.string()),
  }),
  v.object({ type: v.literal('deal'), hash: hashSchema }),
  v.object({ type: v.literal('nonce'), nonce: tokenSchema }),
  v.object({ type: v.literal('board'), hash: hashSchema }),
  v.object({ type: v.literal('shapes'), secret: tokenSchema }),
  v.object({ type: v.literal('shot'), number: count, cell: cellSchema }),
  v.object({
    type: v.literal('answer'),
    number: count,
    cell: cellSchema,
    result: v.picklist(SHOT_RESULTS),
  }),
  v.object({ type: v.literal('resign'), number: count }),
  v.object({ type: v.literal('reveal'), ...revealSchema.entries }),
  v.object({ type: v.literal('done') }),
  v.object({ type: v.literal('rematch') }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

/** Returns undefined for anything that is not a message of this protocol. */
export function decodeMessage(text: string): Message | undefined {
  try {
    return v.parse(messageSchema, JSON.parse(text));
  } catch (error) {
    const isMalformed =
      v.isValiError(error) || error instanceof SyntaxError || error instanceof NameError;
    if (isMalformed) return undefined;
    throw error;
  }
}
