import { printable } from '../../core/text.js';
import { CommandTable } from '../../terminal/command-table.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { showWhile } from '../../terminal/screen-prompt.js';
import { isInteractive, printLines, quoteForShell } from '../../terminal/system.js';
import { TerminalSession, type TerminalContext } from '../../terminal/terminal-session.js';
import { Autosave } from '../records/autosave.js';
import { Dailies, type DailyKind } from '../records/dailies.js';
import type { GameStore, OnBadFile, SavedGame } from '../records/game-store.js';
import { Identity } from '../records/identity.js';
import type { SavableGame } from '../records/savable-game.js';
import { Settings } from '../records/settings.js';
import type { SoloGame } from '../records/solo-game.js';
import type { Timing } from './timing.js';
import { drawTitle } from './title.js';

/** Where a player goes after a game: to the main menu, or back to whatever started the game. */
export type NextPlace = 'menu' | 'back';

/** What the command line gives a session to work with. */
export interface SessionContext extends TerminalContext {
  readonly timing: Timing;
  readonly store: GameStore;
}

/** One run of Battleslugs at one terminal: any number of games, each saved as it goes. */
export class Session extends TerminalSession<SessionContext> {
  readonly #exitLines = new Map<unknown, () => readonly string[]>();
  #latest: { game: SavableGame; autosave: Autosave; needsId: boolean } | undefined;
  #settings: Settings | undefined;

  readonly onBadFile: OnBadFile = (error) => this.warn(error.message);

  get settings(): Settings {
    return (this.#settings ??= new Settings(this.context.store.folder, this.onBadFile));
  }

  get identity(): Identity {
    return new Identity(this.settings.choices);
  }

  /** One player's daily games of one mode. The default player is the one in the settings. */
  dailies<G extends SoloGame>(kind: DailyKind<G>, player = this.settings.choices.name): Dailies<G> {
    return new Dailies(kind, this.context.store, this.identity, player);
  }

  /** However the work ends, the player is told how to come back. */
  override async run(work: (session: this) => Promise<unknown>): Promise<void> {
    const { system, theme, store } = this.context;
    try {
      await super.run(async () => {
        this.terminal?.allowMouse(this.settings.choices.mouse);
        try {
          await work(this);
        } finally {
          store.unwritten.catchUp();
        }
      });
    } finally {
      const exitLines = [...this.#exitLines.values()].flatMap((lines) => lines());
      printLines(system, theme, [...exitLines, ...this.#resumeAdvice()]);
    }
  }

  /** Saves a game on every change. With `needsId`, the `resume` command shown on exit names it. */
  keepSaved(game: SavableGame, from?: SavedGame, needsId = from !== undefined): Autosave {
    const owner = {
      warn: (text: string): void => this.warn(text),
      namesOf: (name: string): readonly string[] => this.identity.namesOf(name),
    };
    const autosave = Autosave.start(game, this.context.store, owner, from);
    this.#latest = { game, autosave, needsId };
    return autosave;
  }

  /** Where the latest game of this session is saved. */
  get latestFile(): string | undefined {
    return this.#latest?.autosave.path;
  }

  /** Every save, read while the player waits. It gives undefined if they stop waiting. */
  readSaves(scan = this.context.store.scanAll(this.onBadFile)): Promise<SavedGame[] | undefined> {
    return this.waitFor(scan, 'Reading your saved games.');
  }

  /** Prints some lines when the session ends. A later call with the same key replaces them. */
  printOnLeaving(key: unknown, lines: () => readonly string[]): void {
    this.#exitLines.set(key, lines);
  }

  /** Shows some lines until the work is done. It gives undefined if the player leaves first. */
  waitInLobby<T>(lines: readonly string[], work: Promise<T>): Promise<T | undefined> {
    const { theme } = this.context;
    if (!this.terminal) {
      this.dialogue.say(lines);
      return this.dialogue.obeyWhile(work, new CommandTable([], 'stop waiting'), []);
    }
    const page = [...drawTitle(theme), '', '', ...lines.map((line) => theme.strong(line))];
    return showWhile(this.terminal, new PageScreen(theme, page, { isCopyable: true }), work);
  }

  #resumeAdvice(): string[] {
    const reference = this.#latest?.autosave.reference;
    if (!this.#latest || reference === undefined) return [];
    const { game, autosave, needsId } = this.#latest;
    const { system } = this.context;
    // A game's id is random, and would make two runs of one seeded script differ.
    const id =
      needsId || isInteractive(system) ? ` ${quoteForShell(system, printable(reference))}` : '';
    const program = system.env.npm_command === 'exec' ? 'npx battleslugs' : 'battleslugs';
    const resume = `${program} resume${id}`;
    if (autosave.isBehind)
      return [`Only part of the game is saved. To go on from there: ${resume}`];
    if (!game.isFinished) return [`The game is saved. To go on: ${resume}`];
    return [
      ...(game.reasonToResume ? [`${game.reasonToResume}: ${resume}`] : []),
      ...(game.hasReplay ? [`To review the game: ${program} replay${id}`] : []),
    ];
  }
}
