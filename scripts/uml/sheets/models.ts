/** A box's name, '' for a space, or a column of plans. The plans in a column are rows, and so on by turns. */
export type Plan = string | readonly Plan[];

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The two leading sheets must fit a page, so their boxes are placed by plan. */
export const MODELS: Readonly<Record<string, { file: string; title: string; plan: Plan[] }>> = {
  'src/core/battleslugs': {
    file: 'battleslugs.svg',
    title: 'Battleslugs: the model',
    plan: [
      [
        ['VariantChoices', 'Placement', 'Board', 'aliases'],
        ['Variant', 'Shape', ['', 'Point'], 'Slug'],
        ['ShotHistory', 'ShotLog', 'Square', 'HouseRules'],
        ['MatchRecord', 'Match', ['Move', 'Hunt']],
      ],
    ],
  },
  'src/core/trekwars': {
    file: 'trekwars.svg',
    title: 'Trek Wars: the model',
    plan: [
      [
        'Course',
        'Ship',
        [['Alignment', 'Deployment'], 'Scenario', 'Field', 'Point'],
        [['MoveEvent', 'HoldEvent'], 'Battle', 'Commander'],
        ['DestroyedEvent', 'Mission', ['Order', 'Captain']],
      ],
      ['Battleship', ['Corvette', 'Hull'], 'Cruiser', 'Repair', ['Autopilot', 'aliases']],
    ],
  },
};

/** Room for a line's two ends and its multiplicity. */
const GAP = 60;

/** The centre of each box, spread evenly along its row or column. Any not in the plan go below. */
export function arrange(
  plan: readonly Plan[],
  boxes: ReadonlyMap<string, Extent>,
): Map<string, [number, number]> {
  const namesIn = (part: Plan): string[] =>
    typeof part === 'string' ? [part] : part.flatMap(namesIn);
  const centres = new Map<string, [number, number]>();
  // An axis is 0 for x and 1 for y.
  const sizeOf = (part: Plan, runs: number, axis: number): number => {
    if (typeof part === 'string') return boxes.get(part)?.[axis ? 'height' : 'width'] ?? 0;
    const sizes = part.map((inner) => sizeOf(inner, 1 - runs, axis));
    return runs === axis ? sizes.reduce((a, b) => a + GAP + b) : Math.max(...sizes);
  };
  const put = (part: Plan, runs: number, centre: [number, number], room: number): void => {
    if (typeof part === 'string') return void centres.set(part, centre);
    const slack = (room - sizeOf(part, runs, runs)) / part.length;
    let edge = centre[runs]! - room / 2;
    for (const inner of part) {
      const size = sizeOf(inner, 1 - runs, runs) + slack;
      put(
        inner,
        1 - runs,
        centre.with(runs, edge + size / 2) as [number, number],
        sizeOf(part, runs, 1 - runs),
      );
      edge += size + GAP;
    }
  };
  const rest = [...boxes.keys()].filter((name) => !namesIn(plan).includes(name));
  const whole = rest.length > 0 ? [...plan, rest] : plan;
  put(whole, 1, [0, 0], sizeOf(whole, 1, 1));
  return centres;
}
