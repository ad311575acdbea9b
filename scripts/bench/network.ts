import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, LiveTerminal, newHome } from '../live-terminal.js';
import { ALL_CELLS } from '../whole-game.js';
import { quantile, row, timed, type Row } from './figures.js';

/** A file where the folder should be, so that the game plays on without saving. */
function unwritableHome(): string {
  const home = join(newHome(), 'file');
  writeFileSync(home, '');
  return home;
}

/** The median time from typing a shot to reading its answer, between two real processes. */
async function roundTrip(): Promise<number> {
  const host = new LiveTerminal(
    [BIN, 'host', '--plain', '--bind', '127.0.0.1', '--port', '0'],
    unwritableHome(),
  );
  await host.exchange('', 'Listening');
  const guest = new LiveTerminal(
    [BIN, '--plain', .../join \S+ \w+/.exec(host.output)![0].split(' ')],
    unwritableHome(),
  );
  await Promise.all([
    host.exchange('scatter\nready\n', 'to fire.'),
    guest.exchange('scatter\nready\n', 'is ready.'),
  ]);
  const times: number[] = [];
  for (const cell of ALL_CELLS.slice(0, 50)) {
    for (const side of [host, guest]) {
      const name = side === host ? 'Player 1' : 'Player 2';
      times.push(await timed(() => side.exchange(`${cell}\n`, `${name} fires at ${cell}:`)));
    }
  }
  await Promise.all([host.stop(), guest.stop()]);
  return quantile(times, 0.5);
}

export async function measure(): Promise<Row[]> {
  return [row("A shot's round trip on loopback, without saving", await roundTrip(), 'ms', 10)];
}
