import { nameKey } from '../../core/battleslugs/player-names.js';

/** The fields of the settings that say which names belong together. */
export interface KnownNames {
  readonly name: string;
  readonly formerNames: readonly string[];
  /** For each earlier user of this data folder, their latest name and then their former ones. */
  readonly otherPlayers: readonly (readonly string[])[];
}

/** Matches saved games to players. A player's former names count as their latest one. */
export class Identity {
  /** Each known player's names, latest first. The first player is the one named in the settings. */
  readonly #players: readonly (readonly string[])[];

  constructor({ name, formerNames, otherPlayers }: KnownNames) {
    this.#players = [[name, ...formerNames], ...otherPlayers.filter(({ length }) => length > 0)];
  }

  /** Whether this is a present or former name of any player in the settings. */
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

  isSamePlayer(one: string, other: string): boolean {
    return this.keyOf(one) === this.keyOf(other);
  }

  /** An opponent's name in the records. If a local player has that name too, it gets a suffix. */
  opponentCalled(name: string): string {
    return this.knows(name) ? this.opponentCalled(`${name} (opponent)`) : name;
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
    const key = nameKey(name);
    return this.#players.find((names) => names.some((each) => nameKey(each) === key));
  }
}
