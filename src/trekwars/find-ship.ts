import { quote } from '../core/text.js';
import type { Ship } from '../core/trekwars/ships/ship.js';
import { CommandError } from '../terminal/command-table.js';

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^["']|["']$/g, '');
}

/** By its name as it is written, or else in any letter case, or else by the start of it. */
export function findShip(ships: readonly Ship[], typed: string): Ship {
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
