import { Battle } from '../core/trekwars/battle.js';
import { Menu, type Choice, type MenuArt } from '../terminal/menu.js';
import { show } from '../terminal/screen-prompt.js';
import type { TerminalSession } from '../terminal/terminal-session.js';
import type { Theme } from '../terminal/theme.js';
import { Bests } from './bests.js';
import { MissionSave } from './mission-save.js';
import { MISSIONS, type Assignment, type BuiltInMission } from './missions.js';
import { builtInScenario } from './scenario-file.js';
import { DemoScreen } from './screens/demo-screen.js';
import { MissionScreen } from './screens/mission-screen.js';

const TITLE = [
  '██████ █████  ██████ ██  ██    ██   ██  ████  █████   █████',
  '  ██   ██  ██ ██     ██ ██     ██   ██ ██  ██ ██  ██ ██    ',
  '  ██   █████  █████  ████      ██ █ ██ ██████ █████   ████ ',
  '  ██   ██ ██  ██     ██ ██     ███████ ██  ██ ██ ██      ██',
  '  ██   ██  ██ ██████ ██  ██     ██ ██  ██  ██ ██  ██ █████ ',
];

const TREK_WARS_ART: MenuArt = {
  title: (theme) => TITLE.map((row) => theme.cool(row)),
  mascot: ({ cool, bad, warm, muted }) => [
    muted('           ·             ✦'),
    muted('    ·  ') + cool('__') + muted('          ·'),
    cool('       \\ \\_____') + muted('              ·'),
    warm('     ==') + cool('[==_____>') + warm(' ── ── ──') + bad(' <◆='),
    cool('       /_/'),
    muted('    ·            ✦        ·'),
  ],
};

function missionChoice(
  mission: BuiltInMission,
  at: number,
  bests: Bests,
  theme: Theme,
): Choice<number> {
  const { id, par, lesson, scenario } = mission;
  const best = bests.describe(id);
  const star = bests.of(id) === par ? theme.warm(' ★') : '';
  const record = best === undefined ? '' : `  best ${best}${star}`;
  const width = Math.max(...MISSIONS.map((each) => each.scenario.name.length));
  return {
    name: `${at + 1} ${scenario.name.padEnd(width)}`,
    note: `par ${String(par).padEnd(2)}${record}`,
    description: `Command our fleet in a mission about ${lesson}.`,
    shortcut: String(at + 1),
    value: at,
  };
}

/** Shows a mission from where it was left, and resolves to whether the next one is wanted. */
export async function playMission(
  session: TerminalSession,
  folder: string,
  assignment: Assignment,
  hasNext: boolean,
): Promise<boolean> {
  const save = new MissionSave(folder, assignment.id, (text) => session.warn(text));
  const screen = new MissionScreen(session.context.theme, assignment, save, hasNext);
  return show(session.terminal!, screen).finally(() => save.catchUp());
}

/** Plays a mission, and each next one that is asked for. Returns the last one played. */
export async function playMissions(
  session: TerminalSession,
  folder: string,
  bests: Bests,
  first: number,
): Promise<number> {
  for (let at = first; ; at++) {
    const assignment = bests.assign(MISSIONS[at]!);
    if (!(await playMission(session, folder, assignment, at + 1 < MISSIONS.length))) return at;
  }
}

/**
 * Offers the demo and the missions, until the player presses Esc.
 * @param folder where the bests and the saved missions are kept.
 * @param startsOnMission puts the pointer on the first mission not yet won, and not on the demo.
 */
export async function runTrekWarsMenu(
  session: TerminalSession,
  folder: string,
  startsOnMission = false,
): Promise<void> {
  const [terminal, { theme }] = [session.terminal!, session.context];
  const menu = new Menu(terminal, theme, TREK_WARS_ART);
  const bests = new Bests(folder);
  const demo = {
    name: 'Watch the demo',
    description: 'A battle that plays itself, and shows every rule.',
    value: -1,
  };
  const firstUnwon = MISSIONS.findIndex(({ id }) => !bests.describe(id));
  let last = startsOnMission ? Math.max(0, firstUnwon) : demo.value;
  for (;;) {
    const missions = MISSIONS.map((mission, at) => missionChoice(mission, at, bests, theme));
    const heading = bests.warning ?? 'Nothing here is left to chance.';
    const chosen = await menu.choose(heading, [demo, ...missions], { start: last + 1 });
    if (chosen === undefined) return;
    last = chosen;
    if (last !== demo.value) last = await playMissions(session, folder, bests, last);
    else await show(terminal, new DemoScreen(theme, new Battle(builtInScenario()).fight(), true));
  }
}
