import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { shotLine } from '../../src/battleslugs/board/shot-words.js';
import { HuntGame } from '../../src/battleslugs/hunt/hunt-game.js';
import { Game } from '../../src/battleslugs/match/game.js';
import { describePlace } from '../../src/battleslugs/match/placing-commands.js';
import { MODES } from '../../src/battleslugs/modes.js';
import { GameStore, type SavedGame } from '../../src/battleslugs/records/game-store.js';
import type { SavableGame } from '../../src/battleslugs/records/savable-game.js';
import { SEATS } from '../../src/core/battleslugs/seats.js';
import { fromRoot } from '../paths.js';
import { ALL_CELLS } from '../whole-game.js';

const TIMEOUT_MS = 300_000;
/** The lines that tell a player that something has happened. */
const ACKNOWLEDGEMENT = /^Slug \d lies on | is ready\.$| fires at [A-Z]\d+: | wins!$/;

/** The lines that the game would have printed for the moves in a saved match or hunt. */
function factsOf(game: SavableGame): string[] {
  if (game instanceof HuntGame) {
    const { player, shots } = game;
    return shots.squares.map((square) => shotLine(player, square, shots.resultAt(square)!));
  }
  assert(game instanceof Game);
  const { names, moves, winner } = game.match;
  return [
    ...SEATS.flatMap((seat) => [
      ...(game.placementOf(seat)?.slugs ?? []).map(describePlace),
      ...(game.boardOf(seat) ? [`${names[seat]} is ready.`] : []),
    ]),
    ...moves.map(({ seat, square, result }) => shotLine(names[seat], square, result)),
    ...(winner === undefined ? [] : [`${names[winner]} wins!`]),
  ];
}

/** Enough input to finish any game from any point. Lines that do not apply are only refused. */
const ANY_GAME = [
  'scatter',
  'ready',
  'scatter',
  'ready',
  ...ALL_CELLS.flatMap((cell) => [cell, cell]),
];

/** One terminal's part in one game: a data folder, and one process after another. */
export class KillableSide {
  readonly #store: GameStore;
  readonly #acknowledged = new Set<string>();
  readonly #events = new EventEmitter();
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> = Promise.resolve();
  #output = '';
  #isRunning = false;

  constructor(home: string) {
    this.#store = new GameStore(
      home,
      () => new Date(),
      MODES.map(({ format }) => format),
    );
  }

  get acknowledgements(): number {
    return this.#acknowledged.size;
  }

  get output(): string {
    return this.#output;
  }

  /** A draft is left only by a process that died in the middle of a save. */
  get hasDraft(): boolean {
    const files = readdirSync(this.#store.folder, { recursive: true, encoding: 'utf8' });
    return files.some((file) => file.includes('.draft'));
  }

  /** Starts the command with all its input at once, so that it never waits for a line. */
  start(args: readonly string[]): void {
    const child = spawn(process.execPath, [fromRoot('bin/battleslugs.js'), ...args], {
      env: { ...process.env, BATTLESLUGS_HOME: this.#store.folder },
      timeout: TIMEOUT_MS,
    });
    child.stdin.on('error', () => undefined).end(`${ANY_GAME.join('\n')}\n`);
    for (const stream of [child.stdout, child.stderr])
      createInterface(stream).on('line', (line) => this.#recordLine(line));
    [this.#child, this.#output, this.#isRunning] = [child, '', true];
    this.#closed = once(child, 'close').then(() => {
      this.#isRunning = false;
      this.#events.emit('news');
    });
  }

  /** Waits until `isDone` holds or the process ends. */
  async until(isDone: () => boolean): Promise<void> {
    while (this.#isRunning && !isDone()) await once(this.#events, 'news');
  }

  /** Kills the process. Returns false if it had already ended by itself. */
  async kill(): Promise<boolean> {
    this.#child?.kill('SIGKILL');
    await this.#closed;
    return this.#child?.signalCode === 'SIGKILL';
  }

  /** Asserts that the folder holds one valid save, with every move that any process announced. */
  check(): SavedGame {
    const saves = this.#store.list({ onBadFile: (error): never => assert.fail(error) });
    const where = `${this.#store.folder}, after:\n${this.#output}`;
    assert.equal(saves.length, 1, `Not one save in ${where}`);
    assert.notEqual(this.#child?.signalCode, 'SIGTERM', `Stuck in ${where}`);
    assert.doesNotMatch(this.#output, /^battleslugs:/m, `A complaint in ${where}`);
    const saved = saves[0]!;
    const facts = new Set(factsOf(saved.game));
    for (const line of this.#acknowledged) assert(facts.has(line), `Lost "${line}" in ${where}`);
    return saved;
  }

  #recordLine(line: string): void {
    this.#output += `${line}\n`;
    if (ACKNOWLEDGEMENT.test(line)) this.#acknowledged.add(line);
    this.#events.emit('news');
  }
}
