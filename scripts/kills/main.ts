// Kills the built command again and again, and checks that nothing it acknowledged is lost.
// See docs/saves.md.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPPONENTS } from '../../src/battleslugs/computer/shooters.js';
import { Game } from '../../src/battleslugs/match/game.js';
import { savesOf } from '../../src/battleslugs/records/game-store.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES } from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { KillableSide } from './killable-side.js';

const KILLS = Number(process.argv[2] ?? 1000);
assert(Number.isInteger(KILLS) && KILLS > 0, 'Give a number of kills: npm run kills -- 100');
const LINES_BEFORE_A_KILL = [1, 2, 3, 4, 5, 6, 7, 8];
const DELAYS_MS = [0, 1, 2, 3];

const random = new Random(1);
const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-kills-'));
const allSides: KillableSide[] = [];

interface Setup {
  readonly board: string[];
  readonly rules: string[];
}

function newSide(args: readonly string[]): KillableSide {
  const side = new KillableSide(mkdtempSync(join(scratch, 'home-')));
  allSides.push(side);
  side.start(args);
  return side;
}

function anySetup(): Setup {
  const size = random.pick(BOARD_SIZES);
  return {
    board: ['--size', String(size), '--shapes', random.pick(SHAPE_MODES)],
    rules: ['--rules', random.pick(RULE_NAMES)],
  };
}

function match({ board, rules }: Setup): KillableSide[] {
  const rival = random.pick([...OPPONENTS, undefined]);
  const args = ['play', ...board, ...rules, ...(rival ? ['--computer', rival] : [])];
  return [newSide(args)];
}

function hunt({ board }: Setup): KillableSide[] {
  return [newSide(random.pick([['hunt', ...board], ['daily']]))];
}

async function networkGame({ board, rules }: Setup): Promise<KillableSide[]> {
  const host = newSide(['host', '--bind', '127.0.0.1', '--port', '0', ...board, ...rules]);
  const invitation = (): string[] | undefined => /join \S+ \S+/.exec(host.output)?.[0].split(' ');
  await host.until(() => invitation() !== undefined);
  return [host, newSide(invitation()!)];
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
    else side.start(['resume', saved.id]);
  }

  const games = savesOf(
    Game,
    sides.map((side) => side.check()),
  ).map(({ game }) => game);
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
  for (const side of allSides) await side.kill();
}
// After a failure the folders are kept, as evidence.
rmSync(scratch, { recursive: true });
console.table(Object.fromEntries(KINDS.map(({ begin, tally }) => [begin.name, tally])));
console.log(`${killsSoFar()} kills, and nothing that was acknowledged was lost.`);
