import type { VariantSetup } from '../../core/battleslugs/variant.js';
import { groupBy } from '../../core/collections.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { savesOf, type SavedGame } from './game-store.js';
import type { Identity } from './identity.js';
import type { ModeRecords, ModeStatistics } from './mode-records.js';

/** A trend compares the latest ten games with the ten before them. */
export const MOST_RECENT = 20;
const TREND_GAMES = MOST_RECENT / 2;
const HEADING_WIDTH = 60;

/** Describes the latest ten of some results, oldest first, and then those before them. */
export function describeTrend<T>(
  games: string,
  recent: readonly T[],
  describe: (run: readonly T[]) => string,
): string[] {
  if (recent.length < 2) return [];
  const [earlier, latest] = [recent.slice(0, -TREND_GAMES), recent.slice(-TREND_GAMES)];
  const before = earlier.length > 0 ? ` The ${earlier.length} before: ${describe(earlier)}.` : '';
  return [`Last ${latest.length} ${games}: ${describe(latest)}.${before}`];
}

/** Draws rows of [kind of game, board, ...figures] as a table, or as one sentence each. */
export function drawSetupRows(rows: readonly (readonly string[])[], inWords: boolean): string[] {
  if (!inWords) return table(rows);
  return rows.map(([kind, setup, ...figures]) => `${kind!} on ${setup!}: ${figures.join(', ')}.`);
}

/** The largest board first, and hidden shapes before open ones. */
export function compareSetups(a: VariantSetup, b: VariantSetup): number {
  return b.size - a.size || a.shapes.localeCompare(b.shapes);
}

export type FewestShots = { readonly id: string; readonly shots: number } | null;

/** Of games with equally few shots, the first in the list. */
export function fewestShots(games: readonly NonNullable<FewestShots>[]): FewestShots {
  const [best] = games.toSorted((a, b) => a.shots - b.shots);
  return best ? { id: best.id, shots: best.shots } : null;
}

interface RecordHolder {
  readonly key: string;
  readonly name: string;
}

/** Everyone's records in every mode, as `battleslugs stats` gives them. */
export class Statistics {
  readonly #identity: Identity;
  readonly #parts: readonly { list: string; figures: ModeStatistics }[];

  constructor(
    modes: readonly ModeRecords[],
    saves: readonly SavedGame[],
    identity: Identity,
    today: string,
  ) {
    this.#identity = identity.withPlayersOf(saves.map(({ game }) => game));
    this.#parts = modes.flatMap((mode) => {
      const own = savesOf(mode.format.gameClass, saves).reverse();
      const figures = mode.statistics?.(own, this.#identity, today);
      return figures ? [{ list: mode.jsonLists.stats, figures }] : [];
    });
  }

  /** With a name, only that player is listed. */
  toJson(only?: string): object {
    const lists = Array.from(
      groupBy(this.#parts, ({ list }) => list),
      ([list, parts]) => {
        const modes = parts.map(({ figures }) => figures);
        const players = this.#playersIn(modes, only).map(({ key, name }) =>
          mergeFields([{ name }, ...modes.map((mode) => mode.jsonOf(key))]),
        );
        return [list, players] as const;
      },
    );
    return Object.fromEntries(lists);
  }

  /** `only` names the one player to show, and `first` a player to show ahead of the others. */
  draw(theme: Theme, inWords: boolean, names: { only?: string; first?: string }): string[] {
    const modes = this.#parts.map(({ figures }) => figures);
    const isFirst = ({ key }: RecordHolder): number =>
      Number(key === this.#identity.keyOf(names.first ?? ''));
    const players = this.#playersIn(modes, names.only).sort((a, b) => isFirst(b) - isFirst(a));
    if (players.length === 0)
      return [
        names.only ? `${names.only} has finished no game.` : 'No game has been finished yet.',
      ];
    const tables = modes.map((mode) => mode.drawTable?.(players, theme) ?? []);
    const records = players.map(({ key, name }) => [
      theme.good(inWords ? `${name}'s record:` : `${name} `.padEnd(HEADING_WIDTH, '─')),
      ...joinParagraphs(modes.flatMap((mode) => mode.draw(key, theme, inWords))),
    ]);
    return joinParagraphs([...tables, ...records]);
  }

  /** Lists the players, each under the name in their latest game unless it has since changed. */
  #playersIn(modes: readonly ModeStatistics[], only: string | undefined): RecordHolder[] {
    const identity = this.#identity;
    const names = new Map(modes.flatMap(({ ranking = [] }) => ranking).map((key) => [key, '']));
    const oldestFirst = modes
      .flatMap(({ appearances }) => appearances)
      .sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt));
    for (const { name } of oldestFirst) names.set(identity.keyOf(name), identity.nameToShow(name));
    return Array.from(names, ([key, name]) => ({ key, name })).filter(
      ({ key }) => only === undefined || key === identity.keyOf(only),
    );
  }
}

function joinParagraphs(paragraphs: readonly string[][]): string[] {
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

/** Where two objects both have a list in one field, the lists are joined. */
function mergeFields(objects: readonly Record<string, unknown>[]): object {
  const merged: Record<string, unknown> = {};
  for (const [field, value] of objects.flatMap((object) => Object.entries(object))) {
    const before = merged[field];
    merged[field] = Array.isArray(before) ? before.concat(value) : value;
  }
  return merged;
}
