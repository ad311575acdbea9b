import { briefGameColumns, gameColumns } from '../../battleslugs/pictures/game-list.js';
import { Review } from '../../battleslugs/play/review.js';
import { NoSuchGameError } from '../../battleslugs/records/game-store.js';
import { isOver, type GameSummary } from '../../battleslugs/records/summary.js';
import { printable } from '../../core/text.js';
import { clip, table } from '../../terminal/layout.js';
import type { Menu, MenuItem } from '../../terminal/menu.js';
import { resume } from '../resume.js';
import type { Session } from '../session.js';

/** Inquirer's list slows with its length. `battleslugs games` shows them all. */
const MOST_LISTED = 200;
const COLUMN_WIDTHS = [11, 35, 23];

type Action = () => Promise<void>;

/** The saved games, unfinished ones first, to resume, replay or delete. */
export class SavedGamesMenu {
  readonly #session: Session;
  readonly #menu: Menu;
  #games: GameSummary[];

  constructor(session: Session, menu: Menu) {
    this.#session = session;
    this.#menu = menu;
    this.#games = session.context.store
      .list(session.onBadFile)
      .sort((a, b) => Number(isOver(a)) - Number(isOver(b)));
  }

  async browse(): Promise<void> {
    while (this.#games.length > 0) {
      const action = await this.#menu.choose('Saved games', this.#items(), { remembers: true });
      if (!action) return;
      await action();
    }
    throw new NoSuchGameError('There are no saved games.');
  }

  #items(): MenuItem<Action>[] {
    const games = this.#games.slice(0, MOST_LISTED);
    const lines = table(
      games.map((game) => briefGameColumns(game).map((text, x) => clip(text, COLUMN_WIDTHS[x]!))),
    );
    const items: MenuItem<Action>[] = games.map((game, at) => ({
      name: lines[at]!,
      description: gameColumns(game).slice(1).join(': '),
      value: () => this.#open(game),
      onDelete: () => this.#delete([game]),
    }));
    const unfinished = this.#games.filter((game) => !isOver(game) && !this.#isKept(game));
    if (unfinished.length > 1) {
      items.splice(this.#games.findLastIndex((game) => !isOver(game)) + 1, 0, {
        name: `Delete the ${unfinished.length} unfinished games`,
        value: () => this.#delete(unfinished),
      });
    }
    return items;
  }

  /** Deleting it would give a second try. */
  #isKept({ hunt }: GameSummary): boolean {
    return (hunt?.date ?? '') >= this.#session.context.today;
  }

  async #open(summary: GameSummary): Promise<void> {
    const session = this.#session;
    const canResume = !isOver(summary) || summary.verdict === 'unverified';
    const action = await this.#menu.choose(gameColumns(summary)[1], [
      ...(isOver(summary) ? [{ name: 'Replay', value: 'replay' }] : []),
      ...(canResume ? [{ name: 'Resume', value: 'resume' }] : []),
      { name: 'Delete', value: 'delete', description: printable(summary.file) },
    ]);
    if (!action) return;
    if (action === 'delete') return this.#delete([summary]);
    const saved = session.context.store.open(summary.file);
    if (action === 'replay') return session.frontEnd.replay(new Review(saved.game));
    return resume(session, saved);
  }

  async #delete(games: readonly GameSummary[]): Promise<void> {
    if (games.some((game) => this.#isKept(game))) {
      this.#session.frontEnd.notify("Today's hunt is one try, so it is kept until tomorrow.");
      return;
    }
    const them = games.length === 1 ? 'it' : `all ${games.length}`;
    const description = isOver(games[0]!) ? 'It leaves the statistics too.' : '';
    const isSure = await this.#menu.choose(`Delete ${them} for good?`, [
      { name: `No, keep ${them}`, value: false },
      { name: `Yes, delete ${them}`, value: true, description, shortcut: 'y' },
    ]);
    if (!isSure) return;
    for (const { file } of games) this.#session.context.store.delete(file);
    this.#games = this.#games.filter((game) => !games.includes(game));
  }
}
