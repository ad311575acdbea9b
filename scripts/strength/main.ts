// Measures the figures in docs/computer.md that `simulate` cannot: npm run strength PART [GAMES]
import { Chances } from '../../src/battleslugs/computer/chances.js';
import type { BoardLayer } from '../../src/battleslugs/computer/estimate.js';
import { CoverGraph } from '../../src/battleslugs/computer/cover-graph.js';
import { Evidence } from '../../src/battleslugs/computer/evidence.js';
import { hideSlugs } from '../../src/battleslugs/computer/hiding.js';
import type { PastGame } from '../../src/battleslugs/computer/memory.js';
import { canEnumerate, scatterChances } from '../../src/battleslugs/computer/scatter-chances.js';
import { aimAt } from '../../src/battleslugs/computer/shooters.js';
import { BOARDS_SEEN, clear, simulatedBoard } from '../../src/battleslugs/computer/simulation.js';
import { mean, quantile, standardError } from '../../src/battleslugs/computer/statistics.js';
import { Tip } from '../../src/battleslugs/computer/tip.js';
import { Board } from '../../src/core/battleslugs/board.js';
import { Hunt } from '../../src/core/battleslugs/hunt.js';
import { Shape } from '../../src/core/battleslugs/shape.js';
import type { ShotHistory } from '../../src/core/battleslugs/shots.js';
import {
  BOARD_SIZES,
  QUICK,
  SHAPE_MODES,
  STANDARD,
  Variant,
} from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { trueChances } from './brute-force.js';

/** The computer's constants were tuned on another seed, so that this one stays a fair test. */
const SEED = 20261;

function times<T>(count: number, make: (game: number) => T): T[] {
  return Array.from({ length: count }, (_item, game) => make(game));
}

function average(values: readonly number[], digits = 1): string {
  return `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;
}

function spread(points: readonly number[]): string {
  const [median, p95, most] = [0.5, 0.95, 1].map((share) => quantile(points, share).toFixed(2));
  return `${points.length} positions: median ${median!}, p95 ${p95!}, most ${most!} points`;
}

/** The largest difference between two sets of chances, in percentage points. */
function gap(a: readonly number[], b: readonly number[]): number {
  return 100 * Math.max(...a.map((chance, at) => Math.abs(chance - b[at]!)));
}

function chancesOf(history: ShotHistory, seed: number, layer: BoardLayer): number[] {
  const chances = new Chances(history, seed, layer);
  return history.variant.squares.map((square) => chances.chanceAt(square));
}

/** Visits each position of a game on a scattered board. `hard` and `medium` take games in turn. */
function play(game: number, variant: Variant, visit: (history: ShotHistory) => void): void {
  const random = new Random(SEED, 'scattered board', game);
  clear(Hunt.laidByChance(variant, random).board, variant, (history) => {
    visit(history);
    return aimAt(game % 2 === 0 ? 'hard' : 'medium', history, SEED + game);
  });
}

/** A hunt's chances on 8×8 with open shapes, against the brute force. */
function hunt(games = 100): void {
  const gaps: number[] = [];
  for (let game = 0; game < games; game++) {
    let truthAfter: ReturnType<typeof trueChances> | undefined;
    play(game, QUICK, (history) => {
      truthAfter ??= trueChances(history.shapes!);
      gaps.push(gap(chancesOf(history, game, { by: 'chance' }), truthAfter(history)));
    });
  }
  console.log(spread(gaps));
}

/** Compares a hunt's sampled chances with exact ones, just above the limit for listing boards. */
function sampled(games = 30): void {
  for (const size of BOARD_SIZES) {
    for (const shapes of SHAPE_MODES) {
      const gaps: number[] = [];
      const compare = (history: ShotHistory): void => {
        const evidence = new Evidence(history);
        const { fleetCount } = new CoverGraph(evidence, []).root;
        if (canEnumerate(history, fleetCount) || !canEnumerate(history, fleetCount / 10)) return;
        const truth = scatterChances(evidence, history.shapes);
        gaps.push(gap(chancesOf(history, SEED, { by: 'chance' }), truth));
      };
      for (let game = 0; game < games; game++) play(game, new Variant({ size, shapes }), compare);
      if (gaps.length > 0) console.log(`Size ${size}, ${shapes} shapes, ${spread(gaps)}`);
    }
  }
}

/** Measures sampling noise, by estimating the same positions with two seeds. */
function noise(games = 10): void {
  const gaps: number[] = [];
  const compare = (history: ShotHistory): void => {
    const [a, b] = [0, 1].map((at) => chancesOf(history, SEED + at, { by: 'player' }));
    gaps.push(gap(a!, b!));
  };
  for (let game = 0; game < games; game++) play(game, STANDARD, compare);
  console.log(spread(gaps));
}

/** Follows the tip in the standard game, and counts the hits beyond those that it promised. */
function luck(games = 1000): void {
  const surpluses = times(games, (game) => {
    let expected = 0;
    const { hits } = clear(simulatedBoard('uniform', SEED, game, STANDARD), STANDARD, (history) => {
      const { best, bestChance } = new Tip(history, SEED + game, { by: 'player' });
      expected += Math.round(bestChance * 100) / 100;
      return best;
    });
    return hits - expected;
  });
  console.log(`${average(surpluses, 2)} hits a game`);
}

/** The shots that `hard` needs over a run of games in which the hider remembers the last few. */
function hiding(games = 200): void {
  for (const hider of ['hard', 'nemesis'] as const) {
    const played: PastGame[] = [];
    const counts = times(BOARDS_SEEN + games, (game) => {
      const random = new Random(SEED, 'hidden', game);
      const deal = Shape.deal(STANDARD.slugCount, random);
      const slugs = hideSlugs(hider, deal, STANDARD, random, played.slice(-BOARDS_SEEN));
      const seed = new Random(SEED, 'simulated shooter', game).nextSeed();
      const log = clear(new Board(slugs, STANDARD), STANDARD, (shots) =>
        aimAt('hard', shots, seed),
      );
      played.push({ slugs, shots: log.squares });
      return log.count;
    });
    console.log(`${hider}'s boards: ${average(counts.slice(BOARDS_SEEN))} shots`);
  }
}

const PARTS = new Map(Object.entries({ hunt, sampled, noise, luck, hiding }));
const [name = '', games] = process.argv.slice(2);
const part = PARTS.get(name);
if (part && (games === undefined || /^[1-9]\d*$/.test(games))) {
  part(games === undefined ? undefined : Number(games));
} else {
  console.error(`Usage: npm run strength ${[...PARTS.keys()].join('|')} [GAMES]`);
  process.exitCode = 1;
}
