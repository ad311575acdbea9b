// Prints the tables in docs/computer.md: npm run strength PART [GAMES] [SEED]
import { accuracy, estimate, exact, luck, tips } from './odds.js';
import { dropped, habits, hiding, invented, learning, setUps } from './shots.js';
import type { Part } from './trials.js';

/** Tune on some other seed, so that this one stays a fair test. */
const SEED = 20261;

/** Each with the games in one of its rows. */
const PARTS: Record<string, readonly [Part, number]> = {
  estimate: [estimate, 10],
  exact: [exact, 20],
  luck: [luck, 1000],
  tips: [tips, 4],
  accuracy: [accuracy, 10],
  'set-ups': [setUps, 400],
  habits: [habits, 100],
  learning: [learning, 200],
  invented: [invented, 20],
  dropped: [dropped, 50],
  hiding: [hiding, 200],
};

const [name = '', games, seed = SEED] = process.argv.slice(2);
const [part, usualGames] = PARTS[name] ?? [];
if (part) {
  for (const cells of part(Number(games ?? usualGames), Number(seed))) {
    console.log(`| ${cells.join(' | ')} |`);
  }
} else {
  console.error(`Name one part: ${Object.keys(PARTS).join(', ')}.`);
  process.exitCode = 1;
}
