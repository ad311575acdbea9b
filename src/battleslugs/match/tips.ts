import type { Pair, Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Random } from '../../core/random.js';
import { Tip } from '../computer/tip.js';
import type { NemesisMemory } from './nemesis-memory.js';
import type { Role } from './views.js';

interface TipsSetup {
  readonly roles: Pair<Role>;
  readonly seed: number;
  /** How many each seat has already taken. */
  readonly tips?: Pair<number>;
}

/** The odds that face each player of a match, and how often each has asked for them. */
export class Tips {
  readonly #setup: TipsSetup;
  readonly #memory: NemesisMemory;
  readonly #onChange: () => void;
  readonly #taken: [number, number];

  constructor(setup: TipsSetup, memory: NemesisMemory, onChange: () => void) {
    this.#setup = setup;
    this.#memory = memory;
    this.#onChange = onChange;
    this.#taken = [...(setup.tips ?? [0, 0])];
  }

  get taken(): Pair<number> {
    return [...this.#taken];
  }

  /** The seed depends only on the number of shots, so a tip and the review give the same odds. */
  oddsFacing(seat: Seat, shots: ShotHistory): Tip {
    const seed = new Random(this.#setup.seed, 'odds', seat, shots.count).nextSeed();
    const memory = this.#setup.roles[seat] === 'nemesis' ? this.#memory.games : [];
    return new Tip(shots, seed, { by: 'player', memory });
  }

  /** Gives the odds, and counts them against the player. */
  take(seat: Seat, shots: ShotHistory): Tip {
    const tip = this.oddsFacing(seat, shots);
    this.#taken[seat] += 1;
    this.#onChange();
    return tip;
  }
}
