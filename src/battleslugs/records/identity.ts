import { nameKey } from '../../core/battleslugs/player-names.js';

/** Matches saved games to players. The user's former names count as their current one. */
export class Identity {
  /** The player's current name from settings.json, followed by the names that they used before. */
  readonly #ownNames: readonly string[];

  constructor({ name, formerNames }: { name: string; formerNames: readonly string[] }) {
    this.#ownNames = [name, ...formerNames];
  }

  /** Every name that this player's records may be under, the current one first. */
  namesOf(name: string): readonly string[] {
    const key = nameKey(name);
    return this.#ownNames.some((own) => nameKey(own) === key) ? this.#ownNames : [name];
  }

  /** A key that is the same for all the names of one player. */
  keyOf(name: string): string {
    return nameKey(this.namesOf(name)[0]!);
  }
}
