import * as v from 'valibot';
import { Board } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { Hunt } from '../../core/battleslugs/hunt.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { variantOf } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import { describeSetup } from '../board/shot-words.js';
import type { Listing } from '../records/mode-records.js';
import { DailyTry } from '../records/savable-game.js';
import { readShot, requireRoles, SHOOTING_FIELDS, writeShot } from '../records/shooting-fields.js';
import {
  fieldPattern,
  SOLO_FIELDS,
  soloFieldsOf,
  withBegunAt,
  type SoloFormat,
} from '../records/solo-format.js';
import { describeAccuracy, performanceAsJson, shotsAsJson } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import { DAILY_HUNT, HuntGame } from './hunt-game.js';
import { describeShotsAndPar } from './hunt-words.js';

// A hunt is saved, and listed in JSON, in the form of a match whose second player is the board.

/** The first version of the save format that keeps a hunt's accuracy. */
const VERSION_WITH_ACCURACY = 3;

const schema = v.strictObject({
  ...SHOOTING_FIELDS,
  hunt: v.strictObject({
    date: v.optional(v.pipe(v.string(), v.isoDate())),
    onTime: v.optional(v.boolean()),
    par: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
    accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    ...SOLO_FIELDS,
  }),
});
type HuntData = v.InferOutput<typeof schema>;

/** The board's name is never shown, and need only differ from the player's. */
function boardNameFor(player: string): string {
  return /garden/i.test(player) ? '(the lawn)' : '(the garden)';
}

function fieldsOf(game: HuntGame): object {
  const { player, tips, seed, shots, daily, par, accuracy, variant } = game;
  const { slugs } = game.board;
  const notes = game.notes.edits.length > 0 ? game.notes.edits : undefined;
  const hunter = { name: player, role: 'person', tips, deal: [], slugs: [], ready: false, notes };
  const board = {
    name: boardNameFor(player),
    role: 'chance',
    tips: 0,
    deal: slugs.map(({ shape }) => String(shape)),
    slugs: slugs.map(String),
    ready: true,
  };
  return {
    rules: variant.rules,
    size: variant.size,
    shapes: variant.shapes,
    first: 0,
    seed,
    players: [hunter, board],
    shots: shots.squares.map((square) => writeShot(square, shots.resultAt(square)!)),
    resigned: game.isGivenUp ? 0 : undefined,
    hunt: {
      date: daily?.date,
      onTime: daily?.onTime,
      par,
      accuracy,
      ...soloFieldsOf(game),
    },
  };
}

function restore(data: HuntData): HuntGame {
  requireRoles(data.players, /^person,chance$/);
  const [{ name: player, tips, notes }, { slugs }] = data.players;
  const { date, onTime = false, par, accuracy, metBefore, begunAt } = data.hunt;
  const variant = variantOf(data);
  const laid = slugs.map((slug) => Slug.parse(slug, variant.size));
  const hunt = new Hunt(new Board(laid, variant), variant);
  for (const [square, result] of data.shots.map((shot) => readShot(shot, variant.size))) {
    if (hunt.fire(square) !== result)
      throw new ImpossibleHistoryError(`The shot at ${square.name} was not a ${result}.`);
  }
  if (data.resigned !== undefined) hunt.giveUp();
  const hasScore = (data.version < VERSION_WITH_ACCURACY ? par : accuracy) !== undefined;
  const daily =
    date === undefined ? undefined : new DailyTry(DAILY_HUNT.idWord, player, date, onTime);
  const score = { tips, par, accuracy, isComplete: hunt.isOver && hasScore };
  const setup = { player, variant, seed: data.seed, daily, metBefore, begunAt };
  return withBegunAt(new HuntGame(setup, hunt, score, notes), data.savedAt);
}

export const HUNT_FORMAT: SoloFormat<HuntGame, HuntData> = {
  gameClass: HuntGame,
  schema,
  recognises: (fields) => 'hunt' in fields,
  fieldsOf,
  movesOf: (game) => ({ ...fieldsOf(game), hunt: undefined }),
  restore,
  sameBoardAs: ({ seed }) => fieldPattern('seed', seed),
  comparableWith: () => fieldPattern('role', 'chance'),
};

/** The fields that `games --json` and `replay --json` both give. */
function resultAsJson({ variant, player, isSolved, isGivenUp }: HuntGame): object {
  const { rules, size, shapes } = variant;
  const [winner, resigned] = [isSolved ? player : null, isGivenUp ? player : null];
  return { rules, size, shapes, winner, resigned, verdict: null };
}

export function huntListing(game: HuntGame): Listing {
  const { player, shots, tips, daily, par = null, accuracy = null } = game;
  const json = {
    ...resultAsJson(game),
    players: [
      { name: player, role: 'person', shots: shots.count, hits: shots.hits, tips },
      { name: boardNameFor(player), role: 'chance', shots: 0, hits: 0, tips: 0 },
    ],
    placing: false,
    credited: game.isSolved ? player : null,
    hunt: { date: daily?.date ?? null, onTime: daily?.onTime ?? false, par, accuracy },
    networkId: null,
  };
  const kind = daily ? `daily ${daily.date}` : `hunt, ${describeSetup(game.variant)}`;
  const ending = game.isSolved ? describeShotsAndPar(game) : 'gave up';
  const state = game.isOver ? ending : `${plural(shots.count, 'shot')} in`;
  const detail = game.isSolved && accuracy !== null ? describeAccuracy(accuracy) : undefined;
  return {
    title: `${player}, ${kind}${game.metBefore ? ', met before' : ''}`,
    state,
    detail,
    json,
  };
}

export function huntReplayJson(game: HuntGame, review: Review): object {
  const { player: name, tips, daily, par = null } = game;
  const slugs = game.board.slugs.map(({ squares }) => squares.map(String));
  return {
    ...resultAsJson(game),
    hunt: { date: daily?.date ?? null, par, slugs },
    players: [{ name, role: 'person', slugs: [], tips, ...performanceAsJson(review, 0) }],
    shots: shotsAsJson(review),
  };
}
