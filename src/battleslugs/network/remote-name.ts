import { NameError } from '../../core/battleslugs/errors.js';
import {
  defaultName,
  LONGEST_NAME,
  nameKey,
  parseName,
} from '../../core/battleslugs/player-names.js';
import type { Seat } from '../../core/battleslugs/seats.js';

/** Older releases allow names that this one does not, so those get a stand-in and not a refusal. */
function tidied(claimed: string, seat: Seat): string {
  try {
    return parseName(claimed);
  } catch (error) {
    if (error instanceof NameError) return defaultName(seat);
    throw error;
  }
}

/** What to call the other player here. The player here keeps their own name, and so their record. */
export function remoteName(claimed: string, seat: Seat, ownName: string): string {
  const name = tidied(claimed, seat);
  const stem = Array.from(name)
    .slice(0, LONGEST_NAME - 2)
    .join('');
  const choices = [name, ...[2, 3].map((number) => tidied(`${stem} ${number}`, seat))];
  return choices.find((choice) => nameKey(choice) !== nameKey(ownName))!;
}
