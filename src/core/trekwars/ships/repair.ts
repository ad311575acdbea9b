import { Cruiser } from './cruiser.js';
import { requireTarget, type Hull, type Refusal, type Ship } from './ship.js';

/** A light cruiser whose attack restores a ship of its own alignment, or itself, to full health. */
export class Repair extends Cruiser {
  protected static override readonly hull: Hull = { maxHealth: 20, range: 25 };

  override getType(): string {
    return 'Repairship';
  }

  override isWorthTargeting(target: Ship): boolean {
    requireTarget(target);
    return target.getHealth() < target.getMaxHealth();
  }

  protected override checkSides(target: Ship): Refusal | undefined {
    return target.getAlignment() === this.getAlignment() ? undefined : 'other-side';
  }

  protected override strike(target: Ship): void {
    target.assessDamage(-target.getMaxHealth());
  }
}
