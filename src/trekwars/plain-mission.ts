import { plural, quote } from '../core/text.js';
import { Mission } from '../core/trekwars/mission.js';
import { isOurs } from '../core/trekwars/ship-facts.js';
import type { Ship } from '../core/trekwars/ships/ship.js';
import { CommandError, CommandTable } from '../terminal/command-table.js';
import type { Dialogue } from '../terminal/dialogue.js';
import type { Theme } from '../terminal/theme.js';
import type { Bests } from './bests.js';
import { findMission, type Assignment, type BuiltInMission } from './missions.js';
import { narrate, styleOfEvent } from './wording/battle-report.js';
import {
  briefingInWords,
  fleetInWords,
  forecastInWords,
  missionTable,
  situationInWords,
} from './wording/mission-report.js';
import { commandsFor, hintLine, nextMove, resultLine, resultRemark } from './wording/phrases.js';

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^["']|["']$/g, '');
}

/** Finds a ship by its exact name, or else in any letter case, or else by the start of its name. */
function findShip(ships: readonly Ship[], typed: string): Ship {
  const name = typed.normalize().replace(/\s+/g, ' ');
  const ways = [
    (each: string): boolean => each === name,
    (each: string): boolean => fold(each) === fold(name),
    (each: string): boolean => fold(each).startsWith(fold(name)),
  ];
  const [found, ...others] =
    ways
      .map((fits) => ships.filter((ship) => fits(ship.getName())))
      .find((some) => some.length > 0) ?? [];
  if (!found) throw new CommandError(`No ship is called ${quote(name)}. Type status for the list.`);
  if (others.length === 0) return found;
  throw new CommandError(
    `${quote(name)} could be ${found.getName()} or ${others[0]!.getName()}. Type the whole name.`,
  );
}

/** Lists the missions, and asks until one is named. */
export async function askForMission(dialogue: Dialogue, bests: Bests): Promise<BuiltInMission> {
  let chosen: BuiltInMission | undefined;
  const play = (name: string): string[] => {
    chosen = findMission(name);
    return chosen ? [''] : [`There is no mission ${quote(name)}. Type a number from the list.`];
  };
  const commands = new CommandTable(
    [{ name: 'play', example: '2', help: 'start that mission', claims: Boolean, run: play }],
    'leave',
  );
  dialogue.say([...missionTable(bests), '', "Type a mission's number or name, or quit."]);
  while (!chosen) await dialogue.obey(commands);
  return chosen;
}

/** A mission played in lines of text. */
export class PlainMission {
  readonly #theme: Theme;
  readonly #assignment: Assignment;
  readonly #mission: Mission;
  /** How many of the battle's steps have been printed. */
  #told = 0;
  #isHelped = false;

  constructor(theme: Theme, assignment: Assignment) {
    this.#theme = theme;
    this.#assignment = assignment;
    this.#mission = new Mission(assignment.scenario);
  }

  /** A person who loses may undo and go on. A script ends there, so that it cannot loop. */
  async play(dialogue: Dialogue): Promise<void> {
    const mission = this.#mission;
    const commands = this.#commands();
    dialogue.say([...briefingInWords(this.#assignment, this.#theme), ...this.#news()]);
    while (!mission.isWon) {
      if (mission.battle.isOver && !dialogue.isWithPerson) return;
      if (mission.battle.isOver) dialogue.say(['Type undo to go back, hint, or quit.']);
      await dialogue.obey(commands);
    }
  }

  #commands(): CommandTable {
    const mission = this.#mission;
    const { ships } = mission.battle;
    const order =
      (give: (typed: string) => void) =>
      (_argument: string, typed: string): string[] => {
        give(typed);
        return this.#news();
      };
    const example = ships.find((ship) => !isOurs(ship))?.getName() ?? 'NAME';
    return new CommandTable(
      [
        {
          name: 'attack',
          aliases: ['fire', 'repair', 'convert'],
          example,
          help: 'attack, convert or repair a ship',
          run: order((typed) => mission.attack(findShip(ships, typed))),
        },
        { name: 'pass', help: 'attack nothing', run: order(() => mission.pass()) },
        {
          name: 'auto',
          help: 'give the order that the demo would',
          run: order(() => mission.auto()),
        },
        {
          name: 'again',
          help: "give this ship's last order once more, with its hold",
          run: order(() => mission.again()),
        },
        {
          name: 'hold',
          help: 'before one of those: stay put this round, and do not heal',
          run: () => this.#hold(),
        },
        {
          name: 'undo',
          example: '3',
          isOptional: true,
          help: 'take back the last order, or several',
          run: (count) => this.#undo(count),
        },
        {
          name: 'status',
          help: 'every ship, and what can happen next',
          run: () => [...fleetInWords(mission), ...this.#situation()],
        },
        { name: 'hint', help: 'an order that can still win', run: () => [this.#hint()] },
      ],
      'leave the mission',
    );
  }

  #hold(): string[] {
    this.#mission.setHold(true);
    return [
      `${this.#mission.ship.getName()} will ${nextMove(this.#mission)}.`,
      ...forecastInWords(this.#mission),
      'Now attack, pass or auto. Undo lets it move.',
    ];
  }

  #undo(text: string): string[] {
    if (!/^(?:[1-9]\d*)?$/.test(text)) throw new CommandError('Type it like this: undo, or undo 3');
    const mission = this.#mission;
    const given = mission.orders.length;
    const goal = Math.max(0, given - Number(text || 1));
    // A hold by itself is half an order: `undo` takes back only that, and `undo 3` does not count it.
    do mission.undo();
    while (text && mission.orders.length > goal);
    this.#told = mission.battle.steps.length;
    const count = given - mission.orders.length;
    return [`Took back ${count > 0 ? plural(count, 'order') : 'the hold'}.`, ...this.#situation()];
  }

  #hint(): string {
    const { orders, holds } = this.#mission;
    this.#isHelped = true;
    return hintLine(this.#assignment.adviser.advise(orders), (order) => [
      ...(holds && !order.holds ? ['undo'] : []),
      ...commandsFor({ ...order, holds: order.holds && !holds }),
    ]);
  }

  /** The events that have not been printed yet, and then the situation. */
  #news(): string[] {
    const { battle, isWon } = this.#mission;
    const events = battle.steps.slice(this.#told).flat();
    this.#told = battle.steps.length;
    const lines = events.map((event) => styleOfEvent(event, this.#theme)(narrate(event)));
    const record = isWon ? this.#assignment.recordWin?.(battle.round, this.#isHelped) : [];
    return [...lines, ...this.#situation(), ...(record ?? [])];
  }

  #situation(): string[] {
    const mission = this.#mission;
    if (!mission.battle.isOver) return ['', ...situationInWords(mission, this.#theme)];
    return [
      '',
      this.#theme.strong(resultLine(mission)),
      resultRemark(mission, this.#assignment.adviser.par),
    ];
  }
}
