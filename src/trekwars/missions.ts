import { createHash } from 'node:crypto';
import byAThread from './missions/by-a-thread.json' with { type: 'json' };
import firstCommand from './missions/first-command.json' with { type: 'json' };
import hallOfMirrors from './missions/hall-of-mirrors.json' with { type: 'json' };
import lifeline from './missions/lifeline.json' with { type: 'json' };
import looseCannon from './missions/loose-cannon.json' with { type: 'json' };
import standFast from './missions/stand-fast.json' with { type: 'json' };
import tenTorpedoes from './missions/ten-torpedoes.json' with { type: 'json' };
import turncoats from './missions/turncoats.json' with { type: 'json' };
import { Adviser } from '../core/trekwars/adviser.js';
import { launchFleet, type Scenario } from '../core/trekwars/scenario.js';
import { isOurs } from '../core/trekwars/ship-facts.js';
import { FileError } from '../files/json-file.js';
import { parseScenario, readScenario } from './scenario-file.js';

/** A battle to command, as the full screen and plain mode are given it. */
export interface Assignment {
  /** Names the file in which it is saved. */
  readonly id: string;
  readonly scenario: Scenario;
  readonly adviser: Adviser;
  /** The player's best so far, in words. */
  readonly best?: string;
  /** A fault in the file of bests. */
  readonly warning?: string;
  /** Records a win, and returns any lines that there are to say about that. */
  readonly recordWin?: (rounds: number, isHelped: boolean) => string[];
}

/** A mission that comes with the game. Each is small enough to be searched without a limit. */
export interface BuiltInMission {
  readonly id: string;
  /** It is stored so that the menu needs no search. A test checks it against the solver. */
  readonly par: number;
  /** The rule that the mission teaches. */
  readonly lesson: string;
  readonly scenario: Scenario;
}

function builtIn(id: string, file: unknown, par: number, lesson: string): BuiltInMission {
  return { id, par, lesson, scenario: parseScenario(`${id}.json`, file) };
}

/** The missions, from easiest to hardest. */
export const MISSIONS: readonly BuiltInMission[] = [
  builtIn('first-command', firstCommand, 3, 'choosing a target'),
  builtIn('stand-fast', standFast, 6, 'keeping range'),
  builtIn('turncoats', turncoats, 5, 'conversion'),
  builtIn('lifeline', lifeline, 9, 'repair'),
  builtIn('loose-cannon', looseCannon, 7, 'a chaotic ship'),
  builtIn('by-a-thread', byAThread, 9, 'healing on the move'),
  builtIn('ten-torpedoes', tenTorpedoes, 11, 'spending torpedoes'),
  builtIn('hall-of-mirrors', hallOfMirrors, 5, 'every rule at once'),
];

/** Finds a mission by its number, id or name, whatever the letter case, spacing and punctuation. */
export function findMission(text: string): BuiltInMission | undefined {
  const fold = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s'’_-]/g, '');
  return MISSIONS.find(({ id, scenario }, at) =>
    [String(at + 1), id, scenario.name].map(fold).includes(fold(text)),
  );
}

/** @throws {FileError} for a bad scenario file, or one with no ship to command. */
export function assignFile(path: string): Assignment {
  const scenario = readScenario(path);
  if (!launchFleet(scenario).some(isOurs)) {
    throw new FileError(path, 'it has no ship to command: none has the "alignment" us.');
  }
  // The id follows from the contents, so a scenario that has been edited starts afresh.
  const hash = createHash('sha256').update(JSON.stringify(scenario)).digest('hex');
  return { id: `own-${hash.slice(0, 16)}`, scenario, adviser: new Adviser(scenario) };
}
