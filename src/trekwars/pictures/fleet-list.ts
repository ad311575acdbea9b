import { isDestroyed, torpedoesOf } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ship.js';
import { box, fit, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { markerOf, paintedMarker, shortName } from './markers.js';

/** The pointer, marker, health figure and torpedo count, with the gaps between them. */
const FIXED_COLUMNS = 13;
const LOW_HEALTH = 0.3;

function shipLine(ship: Ship, isChosen: boolean, width: number, theme: Theme): string {
  const barWidth = Math.floor((width - FIXED_COLUMNS) * 0.4);
  const pointer = isChosen ? '▶' : ' ';
  const nameWidth = width - FIXED_COLUMNS - barWidth;
  const name = fit(shortName(ship.getName(), nameWidth), nameWidth);
  if (isDestroyed(ship)) return pointer + theme.muted(`${markerOf(ship)} ${name} destroyed`);
  const fraction = ship.getHealth() / ship.getMaxHealth();
  const style = fraction > LOW_HEALTH ? theme.good : theme.bad;
  // Full only when unhurt, and never empty. Low blocks keep the rows apart.
  const filled = Math.max(1, Math.floor(fraction * barWidth));
  const gauge = style('▆'.repeat(filled)) + theme.muted('▁'.repeat(barWidth - filled));
  const health = String(ship.getHealth()).padStart(3);
  const torpedoes = torpedoesOf(ship);
  const arms = torpedoes === undefined ? '' : ` ${theme.warm('✦')}${torpedoes}`;
  return `${pointer}${paintedMarker(ship, theme)} ${name} ${gauge} ${health}${arms}`;
}

/** Every ship's health and torpedoes, scrolled to keep the chosen one in view. */
export function fleetList(
  ships: readonly Ship[],
  chosen: number,
  { width, height }: Size,
  theme: Theme,
): string[] {
  const room = height - 2;
  const top = Math.max(0, Math.min(chosen - Math.floor(room / 2), ships.length - room));
  const lines = Array.from({ length: room }, (_line, y) => {
    const ship = ships[top + y];
    return ship ? shipLine(ship, top + y === chosen, width - 2, theme) : '';
  });
  const part = ships.length > room ? ` ${top + 1}-${top + room} of ${ships.length}` : '';
  const footer = `${theme.warm('✦')} torpedoes`;
  return box(lines, { width, title: `Ships${part}`, footer, style: theme.muted });
}
