import { sep } from 'node:path';
import { printable } from '../core/text.js';
import { Battle } from '../core/trekwars/battle.js';
import { Menu, type Choice } from '../terminal/menu.js';
import { show } from '../terminal/screen-prompt.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Theme } from '../terminal/theme.js';
import { Bests } from './bests.js';
import { MISSIONS, type BuiltInMission } from './missions.js';
import { TREK_WARS_ART } from './pictures/title.js';
import { builtInScenario } from './scenario-file.js';
import { DemoScreen } from './screens/demo-screen.js';
import { MissionScreen } from './screens/mission-screen.js';

function missionChoice(
  mission: BuiltInMission,
  at: number,
  bests: Bests,
  theme: Theme,
): Choice<number> {
  const { id, par, lesson, scenario } = mission;
  const best = bests.of(id);
  const record = best === undefined ? '' : `  best ${best}${best === par ? theme.warm(' ★') : ''}`;
  const width = Math.max(...MISSIONS.map((each) => each.scenario.name.length));
  return {
    name: `${at + 1} ${scenario.name.padEnd(width)}`,
    note: `par ${String(par).padEnd(2)}${record}`,
    description: `Command our fleet in a mission about ${lesson}.`,
    shortcut: String(at + 1),
    value: at,
  };
}

/** Plays a mission, and each next one that is asked for. Returns the last one played. */
export async function playMissions(
  terminal: Terminal,
  theme: Theme,
  bests: Bests,
  first: number,
): Promise<number> {
  for (let at = first; ; at++) {
    const screen = new MissionScreen(theme, MISSIONS[at]!.assign(bests), at + 1 < MISSIONS.length);
    if (!(await show(terminal, screen))) return at;
  }
}

/** Plays the built-in battle and returns on Esc. */
function watchBattle(terminal: Terminal, theme: Theme): Promise<undefined> {
  return show(terminal, new DemoScreen(theme, new Battle(builtInScenario()).fight(), true));
}

/**
 * The demo and the missions, until Esc. Q quits, as it does everywhere.
 * @param folder where the bests are kept.
 * @param startsOnMission puts the pointer on the first mission not yet won, and not on the demo.
 */
export async function runTrekWarsMenu(
  terminal: Terminal,
  theme: Theme,
  folder: string,
  startsOnMission = false,
): Promise<void> {
  const menu = new Menu(terminal, theme, TREK_WARS_ART);
  let heading = 'Nothing here is left to chance.';
  const bests = new Bests(folder, ({ message }) => {
    heading = printable(message.replace(folder + sep, ''));
  });
  const demo = {
    name: 'Watch the demo',
    description: 'A battle that plays itself, and shows every rule.',
    value: -1,
  };
  let last = startsOnMission
    ? Math.max(
        0,
        MISSIONS.findIndex(({ id }) => !bests.of(id)),
      )
    : -1;
  for (;;) {
    const missions = MISSIONS.map((mission, at) => missionChoice(mission, at, bests, theme));
    const chosen = await menu.choose(heading, [demo, ...missions], {
      start: last + 1,
    });
    if (chosen === undefined) return;
    last = chosen;
    if (last === demo.value) await watchBattle(terminal, theme);
    else last = await playMissions(terminal, theme, bests, last);
  }
}
