// Kills the built command again and again, and checks that nothing it acknowledged is lost.
// See docs/saves.md.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPPONENTS } from '../../src/battleslugs/computer/shooters.js';
import {
  BOARD_SIZES,
  RULE_NAMES,
  SHAPE_MODES,
  Variant,
} from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { Sitter } from './sitter.js';

const KILLS = Number(process.argv[2] ?? 1000);
assert(Number.isInteger(KILLS) && KILLS > 0, 'Give a number of kills: npm run kills -- 100');
const LINES_BEFORE_A_KILL = [1, 2, 3, 4, 5, 6, 7, 8];
const DELAYS_MS = [0, 1, 2, 3];
const PLACE = ['scatter', 'ready'];

const random = new Random(1);
const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-kills-'));
const sitters: Sitter[] = [];

interface Setup {
  readonly board: string[];
  readonly rules: string[];
  readonly cells: string[];
}

function newSitter(args: readonly string[], input: readonly string[]): Sitter {
  const sitter = new Sitter(mkdtempSync(join(scratch, 'home-')));
  sitters.push(sitter);
  sitter.start(args, input);
  return sitter;
}

function anySetup(): Setup {
  const size = random.pick(BOARD_SIZES);
  return {
    board: ['--size', String(size), '--shapes', random.pick(SHAPE_MODES)],
    rules: ['--rules', random.pick(RULE_NAMES)],
    cells: new Variant({ size }).squares.map(({ name }) => name),
  };
}

function match({ board, rules, cells }: Setup): Sitter[] {
  const rival = random.pick([...OPPONENTS, undefined]);
  const args = ['play', ...board, ...rules, ...(rival ? ['--computer', rival] : [])];
  return [newSitter(args, [...PLACE, ...(rival ? [] : PLACE), ...cells])];
}

function hunt({ board, cells }: Setup): Sitter[] {
  return [newSitter(random.pick([['hunt', ...board], ['daily']]), cells)];
}

async function networkGame({ board, rules, cells }: Setup): Promise<Sitter[]> {
  const input = [...PLACE, ...cells];
  const host = newSitter(['host', '--bind', '127.0.0.1', '--port', '0', ...board, ...rules], input);
  const invitation = (): string[] | undefined => /join \S+ \S+/.exec(host.output)?.[0].split(' ');
  await host.until(() => invitation() !== undefined);
  return [host, newSitter(invitation()!, input)];
}

const KINDS = [match, hunt, networkGame].map((begin) => ({
  begin,
  tally: { games: 0, kills: 0, 'in mid-save': 0, 'lines checked': 0 },
}));
type Kind = (typeof KINDS)[number];

const killsSoFar = (): number => KINDS.reduce((sum, { tally }) => sum + tally.kills, 0);

/** Once the kills are used up, the game is left to run to its end. */
async function play({ begin, tally }: Kind): Promise<void> {
  const sides = await begin(anySetup());
  for (let playing = sides; playing.length > 0;) {
    const side = random.pick(playing);
    const lines = killsSoFar() < KILLS ? random.pick(LINES_BEFORE_A_KILL) : Infinity;
    const enough = side.acknowledgements + lines;
    await side.until(() => side.acknowledgements >= enough);
    const delay = random.pick(DELAYS_MS);
    if (delay > 0) await sleep(delay);
    if (await side.kill()) {
      tally.kills += 1;
      tally['in mid-save'] += Number(side.hasDraft);
    }
    const saved = side.check();
    if (saved.game.isFinished) playing = playing.filter((other) => other !== side);
    else side.resume(saved);
  }

  const games = sides.map((side) => side.check().game);
  for (const game of games.length > 1 ? games : []) {
    assert.deepEqual(game.match.moves, games[0]!.match.moves);
    assert.equal(game.outcome().verdict?.kind, 'verified');
  }
  tally.games += 1;
  for (const side of sides) tally['lines checked'] += side.acknowledgements;
}

try {
  while (killsSoFar() < KILLS) {
    await play(KINDS.toSorted((a, b) => a.tally.kills - b.tally.kills)[0]!);
    process.stderr.write(`${killsSoFar()} kills\r`);
  }
} finally {
  for (const sitter of sitters) await sitter.kill();
}
// After a failure the folders are kept, as evidence.
rmSync(scratch, { recursive: true });
console.table(Object.fromEntries(KINDS.map(({ begin, tally }) => [begin.name, tally])));
console.log(`${killsSoFar()} kills, and nothing that was acknowledged was lost.`);
