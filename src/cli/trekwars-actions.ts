import { existsSync } from 'node:fs';
import { Settings } from '../battleslugs/records/settings.js';
import { Battle } from '../core/trekwars/battle.js';
import { FileError } from '../files/json-file.js';
import { Dialogue } from '../terminal/dialogue.js';
import type { Lifetime } from '../terminal/lifetime.js';
import { runWithProgress } from '../terminal/progress.js';
import { show } from '../terminal/screen-prompt.js';
import type { System } from '../terminal/system.js';
import { Terminal } from '../terminal/terminal.js';
import { Bests } from '../trekwars/bests.js';
import { assignFile, findMission, MISSIONS, type Assignment } from '../trekwars/missions.js';
import { askForMission, PlainMission } from '../trekwars/plain-mission.js';
import { builtInScenario, readScenario } from '../trekwars/scenario-file.js';
import { DemoScreen } from '../trekwars/screens/demo-screen.js';
import { MissionScreen } from '../trekwars/screens/mission-screen.js';
import { playMissions, runTrekWarsMenu } from '../trekwars/trekwars-menu.js';
import { battleInJson, battleInWords } from '../trekwars/wording/battle-report.js';
import { missionTable } from '../trekwars/wording/mission-report.js';
import { explainStalemate } from '../trekwars/wording/stalemate.js';
import type { Context } from './context.js';

const CHUNK_LENGTH = 65_536;

/** Prints any number of lines, no faster than the reader takes them, so that none pile up. */
export async function streamLines(
  { system: { stdout }, lifetime }: { system: System; lifetime: Lifetime },
  lines: Iterable<string>,
  spell: (text: string) => string,
): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    stdout.write(spell(chunk));
    await lifetime.drain(stdout);
    await lifetime.yieldToEvents();
    chunk = '';
  }
  stdout.write(spell(chunk));
}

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
  choose: (dialogue: Dialogue) => Assignment | Promise<Assignment>,
): Promise<void> {
  const dialogue = new Dialogue(system, theme, lifetime);
  try {
    await new PlainMission(theme, await choose(dialogue)).play(dialogue);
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
  if (asJson) return streamLines(context, battleInJson(battle), theme.plain);
  if (context.isFullScreen) {
    return onFullScreen(context, (terminal) =>
      show(terminal, new DemoScreen(theme, battle, false)),
    );
  }
  await streamLines(context, battleInWords(battle, theme), (text) => theme.spell(text));
  // A script expects the output to end with the last ship's status, so only a person gets this.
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
  if (!context.isFullScreen) return playInWords(context, () => assignment);
  return onFullScreen(context, (terminal) =>
    show(terminal, new MissionScreen(context.theme, assignment, false)),
  );
}

export function runMission(name: string | undefined, context: Context): Promise<void> {
  const { theme, store, isFullScreen } = context;
  const mission = name === undefined ? MISSIONS[0] : findMission(name);
  if (!mission) return playFile(name!, context);
  if (!isFullScreen) {
    const bests = new Bests(store.folder, context.onBadFile);
    return playInWords(context, async (dialogue) => {
      const asks = name === undefined && dialogue.isWithPerson;
      return bests.assign(asks ? await askForMission(dialogue, bests) : mission);
    });
  }
  return onFullScreen(context, (terminal) =>
    name === undefined
      ? runTrekWarsMenu(terminal, theme, store.folder, true)
      : playMissions(terminal, theme, new Bests(store.folder), MISSIONS.indexOf(mission)),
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
  context.print([...missionTable(bests), '', 'Play one with: battleslugs trekwars play ID']);
}
