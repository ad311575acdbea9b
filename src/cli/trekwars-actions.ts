import { existsSync } from 'node:fs';
import { Settings } from '../battleslugs/records/settings.js';
import { Battle } from '../core/trekwars/battle.js';
import { FileError } from '../files/json-file.js';
import { Dialogue } from '../terminal/dialogue.js';
import { table } from '../terminal/layout.js';
import { runWithProgress } from '../terminal/progress.js';
import { show } from '../terminal/screen-prompt.js';
import { isInteractive } from '../terminal/system.js';
import { Terminal } from '../terminal/terminal.js';
import type { Assignment } from '../trekwars/assignment.js';
import { Bests } from '../trekwars/bests.js';
import { assignFile, findMission, MISSIONS } from '../trekwars/missions.js';
import { battleInJson, battleInWords } from '../trekwars/pictures/report.js';
import { explainStalemate } from '../trekwars/pictures/stalemate.js';
import { PlainMission } from '../trekwars/plain-mission.js';
import { pourLines } from '../trekwars/pour-lines.js';
import { builtInScenario, readScenario } from '../trekwars/scenario-file.js';
import { DemoScreen } from '../trekwars/screens/demo-screen.js';
import { MissionScreen } from '../trekwars/screens/mission-screen.js';
import { playMissions, runTrekWarsMenu } from '../trekwars/trekwars-menu.js';
import type { Context } from './context.js';

async function onFullScreen(
  { system, theme, lifetime, store, onBadFile }: Context,
  use: (terminal: Terminal) => Promise<unknown>,
): Promise<void> {
  const terminal = new Terminal(system, theme, lifetime);
  terminal.allowMouse(new Settings(store.folder, onBadFile).choices.mouse);
  try {
    await use(terminal);
  } finally {
    terminal.close();
  }
}

async function playInWords(
  { system, theme, lifetime }: Context,
  assignment: Assignment,
): Promise<void> {
  const dialogue = new Dialogue(system, theme, lifetime);
  try {
    await new PlainMission(theme, assignment).play(dialogue, isInteractive(system));
  } finally {
    dialogue.close();
  }
}

export async function runDemo(
  path: string | undefined,
  asJson: boolean,
  context: Context,
): Promise<void> {
  const { theme, system } = context;
  const battle = new Battle(path === undefined ? builtInScenario() : readScenario(path));
  await runWithProgress(context, 'Fighting', () => {
    battle.fightRound();
    return battle.isOver ? 1 : battle.round / battle.scenario.rounds;
  });
  if (asJson) return pourLines(context, battleInJson(battle), theme.plain);
  if (context.isFullScreen) {
    return onFullScreen(context, (terminal) =>
      show(terminal, new DemoScreen(theme, battle, false)),
    );
  }
  await pourLines(context, battleInWords(battle, theme), (text) => theme.spell(text));
  // Only for a reader: a script finds the last ship's status at the end.
  if (system.stdout.isTTY)
    context.print(explainStalemate(battle).map((line, at) => (at === 0 ? `\n${line}` : line)));
}

function playFile(path: string, context: Context): Promise<void> {
  if (!existsSync(path)) {
    throw new FileError(
      path,
      'there is no such mission or file. See "battleslugs trekwars missions".',
    );
  }
  const assignment = assignFile(path);
  if (!context.isFullScreen) return playInWords(context, assignment);
  return onFullScreen(context, (terminal) =>
    show(terminal, new MissionScreen(context.theme, assignment, false)),
  );
}

export function runMission(name: string | undefined, context: Context): Promise<void> {
  const { theme, store, isFullScreen } = context;
  const mission = name === undefined ? MISSIONS[0] : findMission(name);
  if (!mission) return playFile(name!, context);
  const bests = new Bests(store.folder, context.onBadFile);
  if (!isFullScreen) return playInWords(context, mission.assign(bests));
  return onFullScreen(context, (terminal) =>
    name === undefined
      ? runTrekWarsMenu(terminal, theme, store.folder, true)
      : playMissions(terminal, theme, bests, MISSIONS.indexOf(mission)),
  );
}

export function listMissions(asJson: boolean, context: Context): void {
  if (asJson) {
    const missions = MISSIONS.map(({ id, scenario, par, solution }) => ({
      id,
      name: scenario.name,
      par,
      solution,
    }));
    context.printJson({ missions });
    return;
  }
  const bests = new Bests(context.store.folder, context.onBadFile);
  const rows = MISSIONS.map(({ id, scenario, par, lesson }, at) =>
    [at + 1, id, scenario.name, par, bests.of(id) ?? '-', lesson].map(String),
  );
  context.print([
    ...table([['', 'Id', 'Mission', 'Par', 'Best', 'About'], ...rows]),
    '',
    'Play one with: battleslugs trekwars play ID',
  ]);
}
