import { plural } from '../core/text.js';
import { Mission } from '../core/trekwars/mission.js';
import { isOurs } from '../core/trekwars/readings.js';
import { CommandError, CommandTable } from '../terminal/command-table.js';
import type { Dialogue } from '../terminal/dialogue.js';
import type { Theme } from '../terminal/theme.js';
import type { Assignment } from './assignment.js';
import { findShip } from './find-ship.js';
import {
  briefingInWords,
  fleetInWords,
  forecastInWords,
  situationInWords,
} from './pictures/mission-words.js';
import { narrate, styleOfEvent } from './pictures/narration.js';
import { hintLine, nextMove, resultLine, resultRemark } from './pictures/order-words.js';

/** A mission played in lines of text. */
export class PlainMission {
  readonly #theme: Theme;
  readonly #assignment: Assignment;
  readonly #mission: Mission;
  /** How many of the battle's steps have been told. */
  #told = 0;

  constructor(theme: Theme, assignment: Assignment) {
    this.#theme = theme;
    this.#assignment = assignment;
    this.#mission = new Mission(assignment.scenario);
  }

  /** A person who loses may undo and go on. A script ends there, so that it cannot loop. */
  async play(dialogue: Dialogue, isPerson: boolean): Promise<void> {
    const mission = this.#mission;
    const commands = this.#commands();
    dialogue.say([...briefingInWords(this.#assignment, this.#theme), ...this.#news()]);
    while (!mission.isWon) {
      if (mission.battle.isOver && !isPerson) return;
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
    return hintLine(
      this.#assignment.adviser.advise(orders),
      holds ? 'undo' : undefined,
      this.#theme.plain,
    );
  }

  /** What has happened since it was last told, and then the situation. */
  #news(): string[] {
    const { battle, isWon } = this.#mission;
    const events = battle.steps.slice(this.#told).flat();
    this.#told = battle.steps.length;
    const lines = events.map((event) =>
      styleOfEvent(event, this.#theme)(narrate(event, this.#theme.plain)),
    );
    const record = isWon ? this.#assignment.recordWin?.(battle.round) : undefined;
    return [...lines, ...this.#situation(), ...(record ? [record] : [])];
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
