import * as v from 'valibot';
import type { SaveFormat } from './save-format.js';
import type { SoloGame } from './solo-game.js';

/**
 * The save format of a game for one. Loading a save takes far longer than reading it, so each pattern
 * lets a search pass over most saves by their text. It may match more than those that are wanted.
 */
export interface SoloFormat<
  G extends SoloGame = SoloGame,
  Data = { savedAt: string },
> extends SaveFormat<G, Data> {
  /** Matches every save of a game on the same board as this free game. */
  sameBoardAs(game: G): RegExp;
  /** Matches every save whose score can be compared with this game's. */
  comparableWith(game: G): RegExp;
}

/** The fields that say whether a game was the player's first on its board. */
export const SOLO_FIELDS = {
  metBefore: v.optional(v.literal(true)),
  begunAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
};

export function soloFieldsOf({ metBefore, begunAt }: SoloGame): object {
  return { metBefore: metBefore || undefined, begunAt };
}

/** A save from before version 5 has no `begunAt`, so its game gets the latest time that is possible. */
export function withBegunAt<G extends SoloGame>(game: G, savedAt: string): G {
  if (game.hasShownBoard && !game.metBefore) game.noteBegun(game.begunAt ?? savedAt);
  return game;
}

/** Matches the JSON text of a field with this value, however the file is laid out. */
export function fieldPattern(field: string, value: string | number): RegExp {
  return new RegExp(`"${field}"\\s*:\\s*${JSON.stringify(value)}\\s*[,}]`);
}
