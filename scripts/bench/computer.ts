import { execFileSync, spawnSync } from 'node:child_process';
import { BIN, environment, LiveTerminal, newHome } from '../live-terminal.js';
import { quantile, row, timed, type Row } from './figures.js';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const SIMULATE = 'simulate --games 40 --seed 1 --json';
const STANDARD_GAMES = ['--seed 1', '--seed 2', '--seed 3'];
const OTHER_GAMES = ['8 --shapes hidden', '10 --shapes hidden']
  .concat([8, 10, 12].map((size) => `${size} --shapes open`))
  .map((setUp) => `--seed 1 --size ${setUp}`);

interface TippedGame {
  readonly home: string;
  /** The first tip is timed separately, because it also builds the computer's lookup tables. */
  readonly firstTip: number;
  readonly laterTips: readonly number[];
}

function shooting(): Row[] {
  const args = ['--import', REPORT_MEMORY, BIN, ...SIMULATE.split(' ')];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    env: environment(),
    encoding: 'utf8',
  });
  const { msPerShot } = JSON.parse(stdout) as { msPerShot: { mean: number; p99: number } };
  return [
    row('A shot by `hard`, mean', msPerShot.mean, 'ms', 20),
    row('A shot by `hard`, p99', msPerShot.p99, 'ms', 100),
    row('Peak memory of `hard`', Number(stderr) / 1024, 'MB', 200),
  ];
}

/** A whole game in a new process, by a player who takes a tip before each shot and follows it. */
async function followTips(flags: string): Promise<TippedGame> {
  const home = newHome();
  const game = new LiveTerminal(
    [BIN, ...`play --plain --computer medium ${flags}`.split(' ')],
    home,
  );
  const times: number[] = [];
  let answer = await game.exchange('scatter\nready\n', 'to fire.');
  while (!answer.includes('wins!')) {
    times.push(await timed(async () => (answer = await game.exchange('tip\n', /Tip:.*\r\n/))));
    const [square] = /(?<=Tip:.*)\b[A-L]\d+/.exec(answer)!;
    answer = await game.exchange(`${square}\n`, /to fire\.|wins!/);
  }
  await game.exit;
  return { home, firstTip: times[0]!, laterTips: times.slice(1) };
}

async function inTurn<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

function review({ home }: TippedGame): Promise<number> {
  return timed(() => execFileSync(process.execPath, [BIN, 'replay'], { env: environment(home) }));
}

function slowTip(games: readonly TippedGame[]): number {
  const times = games.flatMap(({ laterTips }) => laterTips);
  return quantile(times, 0.99);
}

export async function measure(): Promise<Row[]> {
  const standard = await inTurn(STANDARD_GAMES, followTips);
  const others = await inTurn(OTHER_GAMES, followTips);
  const firstTips = standard.map(({ firstTip }) => firstTip);
  return [
    ...shooting(),
    row('The first tip, which builds the tables', quantile(firstTips, 0.5), 'ms'),
    row('A later tip in the standard game, p99', slowTip(standard), 'ms', 100),
    row('A later tip in the other five set-ups, p99', slowTip(others), 'ms', 100),
    row("A standard game's review", Math.max(...(await inTurn(standard, review))), 'ms', 5000),
  ];
}
