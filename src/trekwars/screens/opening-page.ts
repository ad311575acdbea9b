import { launchFleet, type Scenario } from '../../core/trekwars/scenario.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { beside, box, centre, centreBlock, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { typeTable } from '../wording/phrases.js';
import { heading } from './battle-view.js';
import { marker, tagOf } from './star-map.js';

const PAGE_WIDTH = 78;
const FLEETS: Readonly<Record<Alignment, string>> = {
  [Alignment.Us]: 'Our fleet',
  [Alignment.Them]: 'Their fleet',
  [Alignment.Chaotic]: 'Chaotic',
};

/** A box for each side, next to each other, of at most `room` ships. */
function fleetBoxes(ships: readonly Ship[], room: number, theme: Theme): string[] {
  const fleets = Object.values(Alignment)
    .map((side) => ({
      side,
      members: [...ships.entries()].filter(([, ship]) => ship.getAlignment() === side),
    }))
    .filter(({ members }) => members.length > 0);
  const width = PAGE_WIDTH / fleets.length;
  const height = Math.min(room, Math.max(...fleets.map(({ members }) => members.length)));
  return fleets
    .map(({ side, members }) => {
      const lines = members
        .slice(0, height)
        .map(([at, ship]) => ` ${marker(side, tagOf(ship, at), theme)} ${ship.getName()}`);
      const footer = members.length > height ? `and ${members.length - height} more` : undefined;
      return box(fitHeight(lines, height), {
        width,
        title: FLEETS[side],
        footer,
        style: theme.muted,
      });
    })
    .reduce((left, right, at) => beside(left, right, at * width));
}

export interface OpeningText {
  readonly scenario: Scenario;
  /** It is shown at the right of the heading. */
  readonly progress: string;
  /** A line or two above the fleets, and a line or two below the types. */
  readonly above: readonly string[];
  readonly below: readonly string[];
}

/** The page before a battle: the fleets, and what each type does. */
export function openingPage(opening: OpeningText, { width, height }: Size, theme: Theme): string[] {
  const { scenario, progress, above, below } = opening;
  const hasChaos = scenario.ships.some(({ alignment }) => alignment === Alignment.Chaotic);
  const rules = [
    'Ships fire in number order. Then each moves on its fixed course, and heals 1.',
    ...(hasChaos ? ['Chaotic ships attack anyone, and neither fleet can harm them.'] : []),
  ];
  const centred = (lines: readonly string[]): string[] =>
    lines.map((line) => centre(line, PAGE_WIDTH));
  const top = [...centred(above.map((line) => theme.strong(line))), ''];
  const types = centreBlock(typeTable(scenario, theme), { width: PAGE_WIDTH, height: 0 });
  const bottom = ['', ...types, '', ...centred([...rules, ...below])];
  const fleets = fleetBoxes(launchFleet(scenario), height - 3 - top.length - bottom.length, theme);
  const page = centreBlock([...top, ...fleets, ...bottom], { width, height: height - 1 });
  return [heading(scenario.name, progress, width, theme), ...page];
}
