import byAThread from './missions/by-a-thread.json' with { type: 'json' };
import firstCommand from './missions/first-command.json' with { type: 'json' };
import hallOfMirrors from './missions/hall-of-mirrors.json' with { type: 'json' };
import lifeline from './missions/lifeline.json' with { type: 'json' };
import looseCannon from './missions/loose-cannon.json' with { type: 'json' };
import standFast from './missions/stand-fast.json' with { type: 'json' };
import tenTorpedoes from './missions/ten-torpedoes.json' with { type: 'json' };
import turncoats from './missions/turncoats.json' with { type: 'json' };
import { Adviser } from '../core/trekwars/adviser.js';
import { isOurs } from '../core/trekwars/readings.js';
import { launchFleet, type Scenario } from '../core/trekwars/scenario.js';
import { Solver } from '../core/trekwars/solver.js';
import { FileError } from '../files/json-file.js';
import type { Assignment } from './assignment.js';
import type { Bests } from './bests.js';
import { commandsFor } from './pictures/order-words.js';
import { parseScenario, readScenario } from './scenario-file.js';

/** A mission that comes with the game. Each is small enough to be searched without a limit. */
export class BuiltInMission {
  readonly id: string;
  /** Kept here to spare the menu a search. A test holds it to the solver's answer. */
  readonly par: number;
  /** The rule that it turns on. */
  readonly lesson: string;
  readonly scenario: Scenario;

  constructor(id: string, file: unknown, par: number, lesson: string) {
    this.id = id;
    this.par = par;
    this.lesson = lesson;
    this.scenario = parseScenario(`${id}.json`, file);
  }

  /** The plain-mode lines that win at par. */
  get solution(): string[] {
    return new Solver(this.scenario, Infinity).solve([], this.par)!.orders.flatMap(commandsFor);
  }

  assign(bests: Bests): Assignment {
    const { id, scenario, par } = this;
    const adviser = new Adviser(scenario, par, Infinity);
    return {
      scenario,
      adviser,
      best: bests.of(id),
      recordWin: (rounds) => bests.record(id, rounds),
    };
  }
}

/** From gentle to hard. */
export const MISSIONS: readonly BuiltInMission[] = [
  new BuiltInMission('first-command', firstCommand, 3, 'choosing a target'),
  new BuiltInMission('stand-fast', standFast, 6, 'keeping range'),
  new BuiltInMission('turncoats', turncoats, 5, 'conversion'),
  new BuiltInMission('lifeline', lifeline, 9, 'repair'),
  new BuiltInMission('loose-cannon', looseCannon, 7, 'a chaotic ship'),
  new BuiltInMission('by-a-thread', byAThread, 9, 'healing on the move'),
  new BuiltInMission('ten-torpedoes', tenTorpedoes, 11, 'spending torpedoes'),
  new BuiltInMission('hall-of-mirrors', hallOfMirrors, 5, 'every rule at once'),
];

/** By its number, id or name, whatever the letter case, spacing and punctuation. */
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
  return { scenario, adviser: new Adviser(scenario) };
}
