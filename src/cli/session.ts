import { basename } from 'node:path';
import { commitmentsOf, NetworkGame } from '../battleslugs/network/network-game.js';
import { drawHuntCard } from '../battleslugs/pictures/hunt-card.js';
import { PlainFrontEnd } from '../battleslugs/plain/plain-front-end.js';
import type { FrontEnd, NextStep } from '../battleslugs/play/front-end.js';
import type { Game } from '../battleslugs/play/game.js';
import { HuntGame } from '../battleslugs/play/hunt-game.js';
import { localPlayers, playMatch } from '../battleslugs/play/players.js';
import { Review } from '../battleslugs/play/review.js';
import { Autosave } from '../battleslugs/records/autosave.js';
import { DailyHunts } from '../battleslugs/records/daily-hunts.js';
import type { OnBadFile, SavedGame } from '../battleslugs/records/game-store.js';
import { recall } from '../battleslugs/records/recall.js';
import { SavedStanding } from '../battleslugs/pictures/standing.js';
import { summarise } from '../battleslugs/records/summary.js';
import { FullScreenFrontEnd } from '../battleslugs/screens/full-screen-front-end.js';
import { printable } from '../core/text.js';
import { isInteractive, quoteForShell } from '../terminal/system.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Context } from './context.js';
import { ParSearch } from './par-search.js';
import { Settings } from '../battleslugs/records/settings.js';

/** One sitting at a front end: any number of games, each saved as it goes. */
export class Session {
  readonly context: Context;
  readonly frontEnd: FrontEnd;
  /** Undefined in plain mode. */
  readonly terminal: Terminal | undefined;
  /** The cards to leave in the shell: one for each date, and the latest free hunt's. */
  readonly #hunts = new Map<string | undefined, HuntGame>();
  #latest: { game: Game; autosave: Autosave; isNew: boolean } | undefined;
  #settings: Settings | undefined;

  constructor(context: Context, isFullScreen = context.isFullScreen) {
    const { system, theme, lifetime } = context;
    const screens = isFullScreen ? new FullScreenFrontEnd(system, theme, lifetime) : undefined;
    this.context = context;
    this.frontEnd = screens ?? new PlainFrontEnd(system, theme, lifetime);
    this.terminal = screens?.terminal;
  }

  readonly onBadFile: OnBadFile = (error) => this.frontEnd.warn(error.message);

  get settings(): Settings {
    return (this.#settings ??= new Settings(this.context.store.folder, this.onBadFile));
  }

  /** However the work ends, the terminal is restored and the player is told how to come back. */
  async run(work: (session: Session) => Promise<void>): Promise<void> {
    try {
      this.terminal?.allowMouse(this.settings.choices.mouse);
      await work(this);
    } finally {
      this.frontEnd.close();
      this.context.print([...this.#cards(), ...this.#farewell()]);
    }
  }

  keepSaved(game: Game, from?: SavedGame): Autosave {
    const warn = (message: string): void => this.frontEnd.warn(message);
    const autosave = new Autosave(game, this.context.store, warn, from);
    this.#latest = { game, autosave, isNew: !from && !commitmentsOf(game) };
    return autosave;
  }

  /** Plays a match or a hunt at this terminal, and then any rematches. */
  async play(game: Game, from?: SavedGame): Promise<void> {
    const { names, variant } = game.match;
    game.recallWith(() => recall(this.context.store, names[0], variant.size));
    this.keepSaved(game, from);
    const view = this.frontEnd.view(() => game.view());
    const play = (): Promise<void> => playMatch(game, view, localPlayers(game, view));
    await (game instanceof HuntGame ? this.#hunt(game, play) : play());
    if ((await this.conclude(game)) === 'rematch') await this.play(game.rematch());
  }

  /** For the game that was last given to `keepSaved`. */
  async conclude(game: Game): Promise<NextStep> {
    const { store, today, lifetime } = this.context;
    const id = basename(this.#latest!.autosave.reference ?? '', '.json');
    const summary = summarise(game, { id, file: id, savedAt: lifetime.clock.date().toISOString() });
    const standing = new SavedStanding(store, summary, today);
    const review = new Review(game);
    for (;;) {
      const step = await this.frontEnd.conclude(review, standing);
      if (step !== 'replay') return step;
      await this.frontEnd.replay(review);
    }
  }

  async #hunt(game: HuntGame, play: () => Promise<void>): Promise<void> {
    const { lifetime, today } = this.context;
    game.resumeOn(today);
    const search = new ParSearch(game, lifetime);
    try {
      await play();
      if (this.terminal && !game.isFinished)
        await this.frontEnd.lobby(['Working out par.'], search.done);
      await lifetime.guard(search.done);
    } finally {
      search.stop();
    }
    this.#hunts.set(game.facts.date, game);
  }

  #cards(): string[] {
    const { store, today, theme } = this.context;
    const cards = [...this.#hunts.values()].flatMap((game) => {
      const streak = new DailyHunts(store, game.match.names[0], game.facts.date ?? today).streak;
      return [...drawHuntCard(theme, game, streak), ''];
    });
    return cards.length > 0 ? ['', ...cards] : [];
  }

  #farewell(): string[] {
    const reference = this.#latest?.autosave.reference;
    if (!this.#latest || reference === undefined) return [];
    const { game, autosave, isNew } = this.#latest;
    const { system } = this.context;
    // A game's id is random, and would make two runs of one seeded script differ.
    const which =
      isNew && !isInteractive(system) ? '' : ` ${quoteForShell(system, printable(reference))}`;
    const program = system.env.npm_command === 'exec' ? 'npx battleslugs' : 'battleslugs';
    if (autosave.isBehind)
      return [`Only part of the game is saved. To go on from there: ${program} resume${which}`];
    if (!game.isFinished) return [`The game is saved. To go on: ${program} resume${which}`];
    const review = `To review the game: ${program} replay${which}`;
    const isUnrevealed = game instanceof NetworkGame && game.lacksReveal;
    return isUnrevealed
      ? [`If they were only cut off, both of you can resume: ${program} resume${which}`, review]
      : [review];
  }
}
