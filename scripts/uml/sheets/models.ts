/** A layout: a box's name, '' for a space, or a list. Nested lists are columns and rows in turn. */
export type Plan = string | readonly Plan[];

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The main class diagram of one game. It must fit a page, so `plan` places its boxes. */
export interface LeadSheet {
  readonly file: string;
  readonly title: string;
  /** It lists those of this folder's type aliases that its members use. */
  readonly aliasesOf: string;
  readonly plan: readonly Plan[];
  /** Types in the plan that are only named here, and are drawn in full on their folder's sheet. */
  readonly onlyNamed: readonly string[];
}

export const LEAD_SHEETS: readonly LeadSheet[] = [
  {
    file: 'battleslugs.svg',
    title: 'Battleslugs: a game being played',
    aliasesOf: 'src/core/battleslugs',
    plan: [
      [
        ['', 'ComputerPlayer', 'SavableGame'],
        ['Player', 'LocalPlayer'],
        ['RemotePlayer', 'PersonPlayer'],
        'GameView',
      ],
      [
        ['MatchRecord', 'Match', 'ShotLog', 'ShotHistory'],
        ['Game', 'Variant', ''],
        ['Placement', 'Shape', 'Square'],
        ['Board', 'Slug', 'aliases', 'Point'],
      ],
    ],
    onlyNamed: ['SavableGame', 'MatchRecord', 'ShotHistory', 'Point'],
  },
  {
    file: 'trekwars.svg',
    title: 'Trek Wars: the ships and a battle',
    aliasesOf: 'src/core/trekwars',
    plan: [
      ['Course', 'Ship', [['Alignment', 'Deployment'], 'Scenario', '', '', 'Point'], 'Battle'],
      ['Battleship', ['Corvette', 'Hull'], 'Cruiser', 'Repair', 'aliases'],
    ],
    onlyNamed: ['Point'],
  },
];

export function namesIn(part: Plan): string[] {
  return typeof part === 'string' ? [part] : part.flatMap(namesIn);
}

/** Room for a line's two ends and its multiplicity. */
const GAP = 60;

/** The centre of each box, spread evenly along its row or column. */
export function arrange(
  plan: readonly Plan[],
  boxes: ReadonlyMap<string, Extent>,
): Map<string, [number, number]> {
  const centres = new Map<string, [number, number]>();
  // An axis is 0 for x and 1 for y.
  const sizeOf = (part: Plan, direction: number, axis: number): number => {
    if (typeof part === 'string') return boxes.get(part)?.[axis ? 'height' : 'width'] ?? 0;
    const sizes = part.map((inner) => sizeOf(inner, 1 - direction, axis));
    return direction === axis ? sizes.reduce((a, b) => a + GAP + b) : Math.max(...sizes);
  };
  const put = (part: Plan, direction: number, centre: [number, number], room: number): void => {
    if (typeof part === 'string') return void centres.set(part, centre);
    const slack = (room - sizeOf(part, direction, direction)) / part.length;
    let edge = centre[direction]! - room / 2;
    for (const inner of part) {
      const size = sizeOf(inner, 1 - direction, direction) + slack;
      put(
        inner,
        1 - direction,
        centre.with(direction, edge + size / 2) as [number, number],
        sizeOf(part, direction, 1 - direction),
      );
      edge += size + GAP;
    }
  };
  put(plan, 1, [0, 0], sizeOf(plan, 1, 1));
  return centres;
}
