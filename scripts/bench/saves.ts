import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, environment, newHome } from '../live-terminal.js';
import { WHOLE_GAME } from '../whole-game.js';
import { medians, row, timed, type Row } from './figures.js';
import { firstFrame } from './screen.js';

const run = (args: string[], home: string, input?: string): string =>
  execFileSync(process.execPath, [BIN, ...args], {
    env: environment(home),
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** Makes a data folder with `count` copies of one finished game, and one unfinished game. */
function homeWith(count: number): string {
  const home = newHome();
  run(['play', '--computer', 'medium', '--seed', '1'], home, WHOLE_GAME);
  run(['play'], home, 'scatter\nquit\n');
  const folder = join(home, 'finished');
  const [original] = readdirSync(folder);
  for (let copy = 1; copy < count; copy++)
    copyFileSync(join(folder, original!), join(folder, `${copy}.json`));
  assert.equal(
    (JSON.parse(run(['stats', '--json'], home)) as { players: { games: number }[] }).players[0]!
      .games,
    count,
  );
  return home;
}

export async function measure(): Promise<Row[]> {
  const [one, thousand, tenThousand] = [homeWith(1), homeWith(1000), homeWith(10_000)];
  const rows: Row[] = [];
  for (const command of ['games', 'stats']) {
    const trial = (home: string) => (): Promise<number> => timed(() => run([command], home));
    const { small, large } = await medians(3, {
      small: trial(thousand),
      large: trial(tenThousand),
    });
    rows.push(
      row(`\`${command}\`, 1,000 games`, small, 'ms', 1000),
      row(`\`${command}\`, 10,000 games against 1,000`, large / small, '×', 10),
    );
  }
  const { few, many } = await medians(11, {
    few: () => firstFrame([], one),
    many: () => firstFrame([], tenThousand),
  });
  rows.push(row('First frame of the menu, 10,000 games against 1', many / few, '×', 1.1));
  return rows;
}
