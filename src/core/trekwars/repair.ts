import { Cruiser } from './cruiser.js';
import type { Refusal, Ship } from './ship.js';

/** A light cruiser whose attack restores a ship of its own alignment, or itself, to full health. */
export class Repair extends Cruiser {
  protected static override readonly hull = { maxHealth: 20, range: 25 };

  override getType(): string {
    return 'Repairship';
  }

  protected override checkSides(target: Ship): Refusal | undefined {
    return target.getAlignment() === this.getAlignment() ? undefined : 'other-side';
  }

  protected override strike(target: Ship): void {
    target.assessDamage(-target.getMaxHealth());
  }
}
