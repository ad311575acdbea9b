import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime } from '../../support/clock.js';
import { click, KEY } from '../../support/emulator.js';
import { HOST, INVITATION } from '../../support/network.js';
import { launch } from '../../support/run.js';
import { spot } from '../../support/screens.js';

beforeEach(freezeTime);

const mouseOf = ({ xterm }) => xterm.modes.mouseTrackingMode;

test('both aim at the left board, a resignation reaches the other, and a rematch follows', async () => {
  const host = launch([...HOST, '--size', '8', '--shapes', 'open']);
  const [, address, code] = INVITATION.exec(await host.sees(INVITATION));
  expect(mouseOf(host)).toBe('none');
  const guest = launch(['join', address, code, '--player', 'Bob']);
  const sides = [host, guest];
  for (const side of sides) await side.sees('0 of 3 placed');
  expect(mouseOf(host)).toBe('any');
  await host.type('s\r').sees('Waiting for Bob');
  guest.type('s\r');

  for (const [side, name] of [
    [host, 'Ann'],
    [guest, 'Bob'],
  ]) {
    await side.sees(`${name} to fire. Aiming`);
    await side.type(click(spot(side, 0, 'C3'))).sees(`${name} fires at C3`);
  }
  await guest.type(KEY.escape).sees('Paused');
  guest.type('ry');
  for (const side of sides) expect(await side.sees('R rematch')).toContain('Bob resigned.');
  expect(guest.text).toMatch(/Your shots.*Ann's shots/);
  // Only the winner's slug has a crown.
  expect(sides.map(({ text }) => text.includes('█▄█▄█'))).toEqual([true, false]);

  await guest.type('r').sees('Waiting for Ann to agree to a rematch.');
  await host.sees(/Bob.*rematch/);
  host.type('r');
  for (const side of sides) await side.sees('0 of 3 placed');
  await Promise.all(sides.map((side) => side.quit()));
});
