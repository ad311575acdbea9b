import { commitmentsOf, NetworkGame } from '../battleslugs/network/network-game.js';
import { PlainFrontEnd } from '../battleslugs/plain/plain-front-end.js';
import { OpenMenu, type FrontEnd, type NextStep } from '../battleslugs/play/front-end.js';
import type { Game } from '../battleslugs/play/game.js';
import { localPlayers, playMatch } from '../battleslugs/play/players.js';
import { Review } from '../battleslugs/play/review.js';
import { Autosave } from '../battleslugs/saves/autosave.js';
import type { OnBadFile, SavedGame } from '../battleslugs/saves/game-store.js';
import { FullScreenFrontEnd } from '../battleslugs/screens/full-screen-front-end.js';
import { printable } from '../core/text.js';
import { GoBack } from '../terminal/errors.js';
import { isInteractive, quoteForShell } from '../terminal/system.js';
import type { Context } from './context.js';

/** One sitting at a front end: any number of games, each saved as it goes. */
export class Session {
  readonly context: Context;
  readonly frontEnd: FrontEnd;
  #latest: { game: Game; autosave: Autosave; isNew: boolean } | undefined;

  constructor(context: Context, frontEnd: FrontEnd = defaultFrontEnd(context)) {
    this.context = context;
    this.frontEnd = frontEnd;
  }

  readonly onBadFile: OnBadFile = (error) => this.frontEnd.warn(error.message);

  /** However the work ends, the terminal is restored and the player is told how to come back. */
  async run(work: (session: Session) => Promise<void>): Promise<void> {
    try {
      await work(this);
    } catch (error) {
      if (!(error instanceof GoBack || error instanceof OpenMenu)) throw error;
    } finally {
      this.frontEnd.close();
      this.context.print(this.#farewell());
    }
  }

  keepSaved(game: Game, from?: SavedGame): Autosave {
    const warn = (message: string): void => this.frontEnd.warn(message);
    const autosave = new Autosave(game, this.context.store, warn, from);
    this.#latest = { game, autosave, isNew: !from && !commitmentsOf(game) };
    return autosave;
  }

  /** Plays a game at this terminal, and then any rematches. */
  async play(game: Game, from?: SavedGame): Promise<void> {
    this.keepSaved(game, from);
    const view = this.frontEnd.view(() => game.view());
    await playMatch(game, view, localPlayers(game, view));
    if ((await this.conclude(game)) === 'rematch') await this.play(game.rematch());
  }

  async conclude(game: Game): Promise<NextStep> {
    const review = new Review(game);
    for (;;) {
      const step = await this.frontEnd.conclude(review, { lines: [], advance: () => undefined });
      if (step !== 'replay') return step;
      await this.frontEnd.replay(review);
    }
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
    const isUnrevealed = game instanceof NetworkGame && !game.commitments.terms.theirReveal;
    return isUnrevealed
      ? [`If they were only cut off, both of you can resume: ${program} resume${which}`, review]
      : [review];
  }
}

function defaultFrontEnd({ system, theme, lifetime, isFullScreen }: Context): FrontEnd {
  return isFullScreen
    ? new FullScreenFrontEnd(system, theme, lifetime)
    : new PlainFrontEnd(system, theme, lifetime);
}
