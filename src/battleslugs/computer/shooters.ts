// Chooses the computer's next shot from its shots so far. `easy` and `medium` use hunt and target.
// `hard` and `nemesis` fire at the square with the highest estimated chance of a slug.
import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { Chances } from './chances.js';
import { Evidence } from './evidence.js';
import { findFleet } from './fleet-search.js';
import type { Memory } from './memory.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** `nemesis` plays like `hard`, but also learns from the player's earlier games. */
export const OPPONENTS = [...LEVELS, 'nemesis'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** `easy` forgets a hit after this many shots. */
const EASY_MEMORY = 6;

/** Fires beside a living slug's hit from the last `remembered` shots, or else at random. */
function huntAndTarget(history: ShotHistory, remembered: number, random: Random): Square {
  const evidence = new Evidence(history);
  const recent = history.squares.slice(-remembered);
  // Takes any one board that fits all the answers, and lists the hits on its living slugs.
  const liveHits = findFleet(evidence)
    .map((footprint) => evidence.hitsUnder(footprint))
    .filter((hits) => (hits & evidence.kills) === 0)
    .flatMap((hits) => evidence.squaresOf(hits))
    .filter((hit) => recent.includes(hit));
  const near = liveHits
    .flatMap(({ neighbours }) => neighbours)
    .filter((square) => !history.resultAt(square));
  return random.pick(near.length > 0 ? near : evidence.unfired);
}

/** No parameter holds the board under fire, so the computer cannot cheat. */
export function aimAt(
  level: Opponent,
  history: ShotHistory,
  seed: number,
  memory: Memory = [],
): Square {
  const random = new Random(seed, 'shot', history.count);
  const { slugCount } = history.variant;
  if (history.kills === slugCount) {
    // This throws if the answers are impossible, which is the more useful error to report.
    findFleet(new Evidence(history));
    throw new OutOfOrderError(`All ${inWords(slugCount)} slugs are already dead.`);
  }
  if (level === 'easy') return huntAndTarget(history, EASY_MEMORY, random);
  if (level === 'medium') return huntAndTarget(history, Infinity, random);
  const layer = { by: 'player', memory: level === 'nemesis' ? memory : [] } as const;
  const chances = new Chances(history, seed, layer);
  // The first shot varies among near ties, or a player could learn to avoid it.
  return random.pick(chances.likeliest(history.count === 0 ? chances.margin : 0));
}
