import { existsSync } from 'node:fs';
import { Settings } from '../battleslugs/records/settings.js';
import { Battle } from '../core/trekwars/battle.js';
import { Solver } from '../core/trekwars/solver.js';
import { FileError } from '../files/json-file.js';
import type { Lifetime } from '../terminal/lifetime.js';
import { runWithProgress } from '../terminal/progress.js';
import { show } from '../terminal/screen-prompt.js';
import type { System } from '../terminal/system.js';
import { TerminalSession, type TerminalContext } from '../terminal/terminal-session.js';
import { Bests } from '../trekwars/bests.js';
import { assignFile, findMission, MISSIONS } from '../trekwars/missions.js';
import { askForMission, PlainMission } from '../trekwars/plain-mission.js';
import { builtInScenario, readScenario } from '../trekwars/scenario-file.js';
import { DemoScreen } from '../trekwars/screens/demo-screen.js';
import { playMission, playMissions, runTrekWarsMenu } from '../trekwars/trekwars-menu.js';
import { battleInJson, battleInWords } from '../trekwars/wording/battle-report.js';
import { missionTable } from '../trekwars/wording/mission-report.js';
import { commandsFor } from '../trekwars/wording/phrases.js';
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

/** Runs some work at the terminal, with the mouse on or off as the settings say. */
function inSession(
  context: Context,
  work: (session: TerminalSession) => Promise<unknown>,
): Promise<void> {
  return new TerminalSession<TerminalContext>(context, context.isFullScreen).run((session) => {
    const settings = new Settings(context.store.folder, (error) => session.warn(error.message));
    session.terminal?.allowMouse(settings.choices.mouse);
    return work(session);
  });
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
    const screen = new DemoScreen(theme, battle, false);
    return inSession(context, ({ terminal }) => show(terminal!, screen));
  }
  await streamLines(context, battleInWords(battle, theme), (text) => theme.spell(text));
  // A script expects the output to end with the last ship's status, so only a person gets this.
  if (system.stdout.isTTY)
    context.print(explainStalemate(battle).map((line, at) => (at === 0 ? `\n${line}` : line)));
}

function playFile(path: string, context: Context): Promise<void> {
  if (!existsSync(path)) {
    const problem = 'there is no such mission or file. See "battleslugs trekwars missions".';
    throw new FileError(path, problem);
  }
  const assignment = assignFile(path);
  return inSession(context, (session) =>
    session.terminal
      ? playMission(session, context.store.folder, assignment, false)
      : new PlainMission(context.theme, assignment).play(session.dialogue),
  );
}

/** Without a name, a person chooses from the list, and a script gets the first mission. */
export function runMission(name: string | undefined, context: Context): Promise<void> {
  const { theme, store } = context;
  const mission = findMission(name ?? '1');
  if (!mission) return playFile(name!, context);
  return inSession(context, async (session) => {
    const { terminal, dialogue } = session;
    if (terminal && !name) return runTrekWarsMenu(session, store.folder, true);
    const bests = new Bests(store.folder, terminal ? undefined : context.onBadFile);
    if (terminal) return playMissions(session, store.folder, bests, MISSIONS.indexOf(mission));
    const chosen = !name && dialogue.isWithPerson ? await askForMission(dialogue, bests) : mission;
    return new PlainMission(theme, bests.assign(chosen)).play(dialogue);
  });
}

export function listMissions(asJson: boolean, context: Context): void {
  if (asJson) {
    const missions = MISSIONS.map(({ id, scenario, par }) => {
      const { orders } = new Solver(scenario, Infinity).solve([], par)!;
      return { id, name: scenario.name, par, solution: orders.flatMap(commandsFor) };
    });
    context.printJson({ missions });
    return;
  }
  const bests = new Bests(context.store.folder, context.onBadFile);
  context.print([...missionTable(bests), '', 'Play one with: battleslugs trekwars play ID']);
}
