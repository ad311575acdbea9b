import { LONGEST_NAME, nameKey } from '../../core/battleslugs/player-names.js';
import { uniqueBy } from '../../core/collections.js';
import type { SavableGame } from './savable-game.js';

/** The fields of the settings that say which names belong together. */
export interface KnownNames {
  readonly name: string;
  readonly formerNames: readonly string[];
  /** For each earlier user of this data folder, their latest name and then their former ones. */
  readonly otherPlayers: readonly (readonly string[])[];
}

/** What to call an opponent, on the screen and in the records: their name, marked if it is taken. */
export function labelOpponent(name: string, isTaken: (name: string) => boolean): string {
  let label = name;
  for (let attempt = 1; isTaken(label); attempt++) {
    const suffix = attempt === 1 ? ' (opponent)' : ` (opponent ${attempt})`;
    const stem = Array.from(name).slice(0, LONGEST_NAME - suffix.length);
    label = stem.join('').trimEnd() + suffix;
  }
  return label;
}

/** Matches saved games to players. A player's former names count as their latest one. */
export class Identity {
  readonly #known: KnownNames;
  /** Each known player's names, latest first. The first player is the one named in the settings. */
  readonly #players: readonly (readonly string[])[];
  readonly #playersByKey: ReadonlyMap<string, readonly string[]>;

  constructor(known: KnownNames) {
    const { name, formerNames, otherPlayers } = (this.#known = known);
    this.#players = [[name, ...formerNames], ...otherPlayers.filter(({ length }) => length > 0)];
    // If a hand-edited file gives a name to two players, the first of them has it.
    this.#playersByKey = new Map(
      this.#players.toReversed().flatMap((names) => names.map((each) => [nameKey(each), names])),
    );
  }

  /** A copy of this identity that also knows everyone who played one of `games` at this terminal. */
  withPlayersOf(games: readonly SavableGame[]): Identity {
    const names = uniqueBy(
      [...new Set(games.flatMap(({ localPlayers }) => localPlayers))],
      nameKey,
    );
    const guests = names.filter((name) => !this.knows(name)).map((name) => [name]);
    return new Identity({ ...this.#known, otherPlayers: [...this.#known.otherPlayers, ...guests] });
  }

  /** Whether this is a present or former name of any known player. */
  knows(name: string): boolean {
    return this.#playerCalled(name) !== undefined;
  }

  /** Every name that this player's records may be under, the latest one first. */
  namesOf(name: string): readonly string[] {
    return this.#playerCalled(name) ?? [name];
  }

  /** A key that is the same for all the names of one player. */
  keyOf(name: string): string {
    return nameKey(this.namesOf(name)[0]!);
  }

  /** A name as a game spelt it or, if its player has since taken another, that one. */
  nameToShow(name: string): string {
    return nameKey(name) === this.keyOf(name) ? name : this.namesOf(name)[0]!;
  }

  isSamePlayer(one: string, other: string): boolean {
    return this.keyOf(one) === this.keyOf(other);
  }

  /** An opponent's name in the records. If a local player has that name too, it gets a suffix. */
  opponentCalled(name: string): string {
    return labelOpponent(name, (each) => this.knows(each));
  }

  /**
   * The settings after the player's name is changed. A known name goes back to its own player,
   * since names once joined stay joined. A new one joins the present player's if `isSamePlayer`.
   */
  renamed(
    name: string,
    isSamePlayer: boolean,
  ): { name: string; formerNames: string[]; otherPlayers: string[][] } {
    const player = this.#playerCalled(name) ?? (isSamePlayer ? this.#players[0]! : []);
    return {
      name,
      formerNames: [...player.slice(1), ...player.slice(0, 1)].filter(
        (former) => nameKey(former) !== nameKey(name),
      ),
      otherPlayers: this.#players.filter((other) => other !== player).map((names) => [...names]),
    };
  }

  #playerCalled(name: string): readonly string[] | undefined {
    return this.#playersByKey.get(nameKey(name));
  }
}
