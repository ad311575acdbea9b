import { MODES } from '../../battleslugs/modes.js';
import type { Activity } from '../../battleslugs/play/mode.js';
import type { NextPlace, Session } from '../../battleslugs/play/session.js';
import { addDays, localTime } from '../../battleslugs/records/dates.js';
import { NoSuchGameError, type SavedGame } from '../../battleslugs/records/game-store.js';
import { modeOf } from '../../battleslugs/records/mode-records.js';
import type { SavableGame } from '../../battleslugs/records/savable-game.js';
import { canStillCount } from '../../battleslugs/records/streaks.js';
import { printable } from '../../core/text.js';
import { clip, table } from '../../terminal/layout.js';
import type { MenuItem } from '../../terminal/menu-list.js';
import type { Menu } from '../../terminal/menu.js';

/** The menu lists only this many, as a long list is slow. `battleslugs games` shows them all. */
const MOST_LISTED = 200;
const COLUMN_WIDTHS = [11, 35, 23];

/** The saved games, unfinished ones first, to resume, replay or delete. */
export class SavedGamesMenu {
  readonly #session: Session;
  readonly #menu: Menu;

  constructor(session: Session, menu: Menu) {
    this.#session = session;
    this.#menu = menu;
  }

  async browse(): Promise<NextPlace> {
    for (;;) {
      const saves = await this.#session.readSaves();
      if (!saves) return 'back';
      saves.sort((a, b) => Number(a.game.isOver) - Number(b.game.isOver));
      if (saves.length === 0) throw new NoSuchGameError('There are no saved games.');
      const action = await this.#menu.choose('Saved games', this.#items(saves), {
        remembers: true,
      });
      if (!action) return 'back';
      if ((await action()) === 'menu') return 'menu';
    }
  }

  #items(saves: readonly SavedGame[]): MenuItem<Activity>[] {
    const listed = saves.slice(0, MOST_LISTED);
    const listings = listed.map(({ game }) => modeOf(MODES, game).describe(game));
    const lines = table(
      listings.map(({ title, state, brief = [title, state] }, at) => {
        const when = localTime(new Date(listed[at]!.savedAt)).replace(/^\d+-/, '');
        return [when, ...brief].map((text, x) => clip(text, COLUMN_WIDTHS[x]!));
      }),
    );
    const items: MenuItem<Activity>[] = listed.map((saved, at) => ({
      name: lines[at]!,
      description: `${listings[at]!.title}: ${listings[at]!.state}`,
      value: () => this.#open(saved, listings[at]!.title),
      onDelete: () => this.#delete([saved]),
    }));
    // A daily game is the one try at its date, so it never goes with the rest.
    const unfinished = saves.filter(({ game }) => !game.isOver && !game.daily);
    if (unfinished.length > 1) {
      items.splice(saves.findLastIndex(({ game }) => !game.isOver) + 1, 0, {
        name: `Delete the ${unfinished.length} unfinished games`,
        value: () => this.#delete(unfinished),
      });
    }
    return items;
  }

  /** A daily game is not deleted while it could still count, as that would give a second try. */
  #isUndeletable(game: SavableGame): boolean {
    const { today } = this.#session.context.store;
    const date = game.daily?.date ?? '';
    return date >= today || (date === addDays(today, -1) && canStillCount(game));
  }

  async #open(listed: SavedGame, title: string): Promise<NextPlace | undefined> {
    const session = this.#session;
    const { isOver, hasReplay, reasonToResume } = listed.game;
    const action = await this.#menu.choose(title, [
      ...(isOver && hasReplay ? [{ name: 'Replay', value: 'replay' }] : []),
      ...(!isOver || reasonToResume ? [{ name: 'Resume', value: 'resume' }] : []),
      ...(isOver && !hasReplay ? [{ name: 'See the result', value: 'resume' }] : []),
      { name: 'Delete', value: 'delete', description: printable(listed.file) },
    ]);
    if (action === undefined) return 'back';
    if (action === 'delete') return this.#delete([listed]);
    // Another window may have moved in the game since the list was drawn.
    const saved = session.context.store.open(listed.file);
    const { game } = saved;
    const mode = modeOf(MODES, game);
    if (action === 'resume') return mode.resume(session, saved);
    await mode.replay!.show(session, game, mode.replay!.reviewOf(game));
    return 'back';
  }

  async #delete(saves: readonly SavedGame[]): Promise<undefined> {
    if (saves.some(({ game }) => this.#isUndeletable(game))) {
      this.#session.notify('A daily game is one try, so this one is kept until tomorrow.');
      return;
    }
    const them = saves.length === 1 ? 'it' : `all ${saves.length}`;
    const { game } = saves[0]!;
    const { title, state } = modeOf(MODES, game).describe(game);
    const description = game.isOver ? 'It leaves the statistics too.' : '';
    const isSure = await this.#menu.choose(`Delete ${them} for good?`, [
      {
        name: `No, keep ${them}`,
        value: false,
        description: saves.length === 1 ? `${title}: ${state}` : '',
      },
      {
        name: `Yes, delete ${them}`,
        value: true,
        description,
        shortcut: 'y',
        isIrreversible: true,
      },
    ]);
    if (isSure) for (const { file } of saves) this.#session.context.store.delete(file);
  }
}
