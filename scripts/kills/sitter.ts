import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Game } from '../../src/battleslugs/match/game.js';
import { GameStore, type SavedGame } from '../../src/battleslugs/records/game-store.js';
import { SEATS } from '../../src/core/battleslugs/seats.js';
import { fromRoot } from '../paths.js';

const PATIENCE_MS = 300_000;
/** The lines that tell a player that something has happened. */
const ACKNOWLEDGEMENT = /^Slug \d lies on | is ready\.$| fires at [A-Z]\d+: | wins!$/;
const RESULT_WORDS = { miss: 'miss', hit: 'hit', kill: 'hit, slug killed' };

/** Every acknowledgement that a saved game bears out. */
function factsOf(game: Game): string[] {
  const { names, moves, winner } = game.match;
  return [
    ...SEATS.flatMap((seat) => [
      ...(game.placementOf(seat)?.slugs ?? []).map(
        (slug, at) => `Slug ${at + 1} lies on ${String(slug).replaceAll(' ', ', ')}.`,
      ),
      ...(game.boardOf(seat) ? [`${names[seat]} is ready.`] : []),
    ]),
    ...moves.map(
      ({ seat, square, result }) =>
        `${names[seat]} fires at ${square.name}: ${RESULT_WORDS[result]}.`,
    ),
    ...(winner === undefined ? [] : [`${names[winner]} wins!`]),
  ];
}

/** What the people at this terminal have still to type. */
function inputFor(game: Game): string[] {
  const { seats, variant } = game.match;
  const people = seats.filter((seat) => game.roles[seat] === 'person');
  const placing = people.flatMap((seat) => {
    const placement = game.placementOf(seat);
    if (!placement || placement.board) return [];
    return placement.slugs.length < variant.slugCount ? ['scatter', 'ready'] : ['ready'];
  });
  const shots = variant.squares.flatMap((square) =>
    people.filter((seat) => !game.match.shotsBy(seat).resultAt(square)).map(() => square.name),
  );
  return [...placing, ...shots];
}

/** One terminal's part in one game: a data folder, and one process after another. */
export class Sitter {
  readonly #store: GameStore;
  readonly #acknowledged = new Set<string>();
  readonly #news = new EventEmitter();
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> = Promise.resolve();
  #output = '';
  #isRunning = false;

  constructor(home: string) {
    this.#store = new GameStore(home, () => new Date());
  }

  get acknowledgements(): number {
    return this.#acknowledged.size;
  }

  get output(): string {
    return this.#output;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** A draft is left only by a process that died in the middle of a save. */
  get hasDraft(): boolean {
    const files = readdirSync(this.#store.folder, { recursive: true, encoding: 'utf8' });
    return files.some((file) => file.endsWith('.draft'));
  }

  /** All the input is there at once, so the process is never idle for want of it. */
  start(args: readonly string[], input: readonly string[]): void {
    const child = spawn(process.execPath, [fromRoot('bin/battleslugs.js'), ...args], {
      env: { ...process.env, BATTLESLUGS_HOME: this.#store.folder },
      timeout: PATIENCE_MS,
    });
    child.stdin.on('error', () => undefined).end(`${input.join('\n')}\n`);
    for (const stream of [child.stdout, child.stderr])
      createInterface(stream).on('line', (line) => this.#hear(line));
    [this.#child, this.#output, this.#isRunning] = [child, '', true];
    this.#closed = once(child, 'close').then(() => {
      this.#isRunning = false;
      this.#news.emit('news');
    });
  }

  resume({ id, game }: SavedGame): void {
    this.start(['resume', id], inputFor(game));
  }

  /** Also returns if the process ends first. */
  async until(isDone: () => boolean): Promise<void> {
    while (this.#isRunning && !isDone()) await once(this.#news, 'news');
  }

  /** False if the process had ended by itself. */
  async kill(): Promise<boolean> {
    this.#child?.kill('SIGKILL');
    await this.#closed;
    return this.#child?.signalCode === 'SIGKILL';
  }

  /** The folder must hold one good save, which bears out all that any of the processes said. */
  check(): SavedGame {
    const summaries = this.#store.list((error) => assert.fail(error));
    const where = `${this.#store.folder}, after:\n${this.#output}`;
    assert.equal(summaries.length, 1, `Not one save in ${where}`);
    assert.notEqual(this.#child?.signalCode, 'SIGTERM', `Stuck in ${where}`);
    assert.doesNotMatch(this.#output, /^battleslugs:/m, `A complaint in ${where}`);
    const saved = this.#store.open(summaries[0]!.file);
    const facts = new Set(factsOf(saved.game));
    for (const line of this.#acknowledged) assert(facts.has(line), `Lost "${line}" in ${where}`);
    return saved;
  }

  #hear(line: string): void {
    this.#output += `${line}\n`;
    if (ACKNOWLEDGEMENT.test(line)) this.#acknowledged.add(line);
    this.#news.emit('news');
  }
}
