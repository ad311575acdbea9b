import { Match } from './match.js';
import type { Seat } from './seats.js';
import type { Variant } from './variant.js';

/** One player clearing one board. Nobody fires back, so the turn never passes. */
export class Hunt extends Match {
  /** @multiplicity 1 */
  override readonly seats: readonly Seat[] = [0];

  constructor(name: string, variant: Variant) {
    // The empty seat's name is never shown, and need only differ from the player's.
    super([name, /garden/i.test(name) ? '(the lawn)' : '(the garden)'], variant);
  }

  protected override atStart(): Match {
    return new Hunt(this.names[0], this.variant);
  }
}
