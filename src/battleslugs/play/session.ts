import { printable } from '../../core/text.js';
import { CommandTable } from '../../terminal/command-table.js';
import { Dialogue } from '../../terminal/dialogue.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { showWhile } from '../../terminal/screen-prompt.js';
import {
  complain,
  isInteractive,
  printLines,
  quoteForShell,
  type System,
} from '../../terminal/system.js';
import { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';
import { Autosave } from '../records/autosave.js';
import { Dailies, type DailyKind } from '../records/dailies.js';
import type { GameStore, OnBadFile, SavedGame } from '../records/game-store.js';
import { Identity } from '../records/identity.js';
import type { SavableGame, SoloGame } from '../records/savable-game.js';
import { Settings } from '../records/settings.js';
import type { Timing } from './timing.js';
import { drawTitle } from './title.js';

/** Where a player goes after a game: to the main menu, or back to whatever started the game. */
export type NextPlace = 'menu' | 'back';

/** What the command line gives a session to work with. */
export interface SessionContext {
  readonly system: System;
  readonly lifetime: Lifetime;
  readonly timing: Timing;
  readonly theme: Theme;
  readonly store: GameStore;
}

/** One run of the program at one terminal: any number of games, each saved as it goes. */
export class Session {
  readonly context: SessionContext;
  /** The full-screen terminal. It is undefined in plain mode, which only prints lines. */
  readonly terminal: Terminal | undefined;
  /** Line-by-line input and output, for plain mode. */
  readonly dialogue: Dialogue;
  /** Closing the full screen erases its warnings, so they are kept to be printed afterwards. */
  readonly #warnings = new Set<string>();
  readonly #exitLines = new Map<unknown, () => readonly string[]>();
  #latest: { game: SavableGame; autosave: Autosave; needsId: boolean } | undefined;
  #settings: Settings | undefined;

  constructor(context: SessionContext, isFullScreen: boolean) {
    const { system, theme, lifetime } = context;
    this.context = context;
    this.terminal = isFullScreen ? new Terminal(system, theme, lifetime) : undefined;
    this.dialogue = new Dialogue(system, theme, lifetime);
  }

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

  /** However the work ends, the terminal is restored and the player is told how to come back. */
  async run(work: (session: Session) => Promise<unknown>): Promise<void> {
    const { system, theme } = this.context;
    try {
      this.terminal?.allowMouse(this.settings.choices.mouse);
      await work(this);
    } finally {
      this.terminal?.close();
      this.dialogue.close();
      for (const text of this.#warnings) complain(system, text);
      const exitLines = [...this.#exitLines.values()].flatMap((lines) => lines());
      printLines(system, theme, [...exitLines, ...this.#resumeAdvice()]);
    }
  }

  /** Saves a game on every change. With `needsId`, the `resume` command shown on exit names it. */
  keepSaved(game: SavableGame, from?: SavedGame, needsId = from !== undefined): Autosave {
    const autosave = new Autosave(game, this.context.store, (text) => this.warn(text), from);
    this.#latest = { game, autosave, needsId };
    return autosave;
  }

  /** The saves that are older than the game just finished, oldest first. */
  earlierSaves(): SavedGame[] {
    const saves = this.context.store.list();
    const at = saves.findIndex(({ file }) => file === this.#latest!.autosave.path);
    return saves.slice(at + 1).reverse();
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

  /** Shows a notice. On the full screen, a `lasting` one stays until the next replaces it. */
  notify(text: string, lasting?: boolean): void {
    if (this.terminal) this.terminal.notify(text, lasting);
    else this.dialogue.say([text]);
  }

  /** Reports a problem that does not stop the game. */
  warn(text: string): void {
    if (this.terminal) this.#warnings.add(text);
    else complain(this.context.system, text);
    this.terminal?.notify(text);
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
