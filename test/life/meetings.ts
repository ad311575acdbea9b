// Network games between the two folders. A meeting is what both sides' sittings share.
import { KEY } from '../support/emulator.js';
import {
  keysFor,
  nextSquare,
  noteMove,
  openWindow,
  reconcile,
  seeResult,
  takeSeat,
  turnIn,
  unpause,
} from './player.js';

const HOST = 'host --bind 127.0.0.1 --port 0 --size 8 --shapes open'.split(' ');
const named = (name) => (name ? ['--player', name] : []);

/** The windows in which the two seats of a meeting are open, host first. */
export function sidesOf(world, meeting) {
  return [0, 1].map((seat) =>
    world.windows.find(({ sitting }) => sitting?.meeting === meeting && sitting.seats[seat].player),
  );
}

export async function meet(
  world,
  [hostFolder, guestFolder],
  slots,
  { hostName, guestName, isFullScreen, isFromMenu },
) {
  const host = await openWindow(
    world,
    hostFolder,
    slots[0],
    [...HOST, ...named(hostName)],
    isFullScreen,
  );
  await world.pass(1);
  await host.hears(/battleslugs join/);
  const [, address, code] = /battleslugs join (\S+) (\w+)/.exec(host.page);
  const args = isFromMenu ? [] : ['join', address, code, ...named(guestName)];
  const guest = await openWindow(world, guestFolder, slots[1], args, isFromMenu);
  if (isFromMenu) {
    await guest.choose('Two players', 'Join a game');
    await guest.press(address, KEY.enter, code, KEY.enter, guestName ?? '', KEY.enter);
  }
  for (const side of [host, guest]) await side.hears(/hide your|Slug 1 of|scatter/i);

  const [hostSeat, ownName] = [hostName ?? hostFolder.ledger.name, guestFolder.ledger.name];
  const guestSeat = guestName ?? (ownName === 'Player 1' ? 'Player 2' : ownName);
  const label = hostSeat === guestSeat ? ' (opponent)' : '';
  const meeting = {};
  const sides = [
    [host, [{ player: hostSeat }, { remote: guestSeat + label }]],
    [
      guest,
      [{ remote: hostSeat + label }, { player: isFromMenu ? ownName : (guestName ?? ownName) }],
    ],
  ];
  for (const [side, seats] of sides) {
    const { game, id } = side.opened;
    side.opened = undefined;
    side.sitting = { kind: 'match', game, id, savedAs: id(), seats, meeting, moves: [], saved: 0 };
    side.sittings.push(side.sitting);
  }
  for (const [side] of sides) {
    await side.press(...keysFor(side, 'place'));
    noteMove(side, 'place');
  }
  await host.hears(/to fire/);
  meeting.boards = sides.map(([side], seat) => side.sitting.game.boardOf(seat));
}

/** Waits until a side that has just been opened again is in touch with the other, if that is there. */
export async function rejoin(window) {
  await takeSeat(window);
  await window.world.pass(1);
  const sides = sidesOf(window.world, window.sitting.meeting);
  if (window.sitting.seats[0].player) await window.hears(/to reconnect|Connected to/);
  if (sides.every(Boolean)) await window.hears(/Connected to/);
}

/** One shot, or with `resigner` a resignation, as both sides see it. */
export async function exchange(world, meeting, { winner, resigner }) {
  const sides = sidesOf(world, meeting);
  const { sitting } = sides[0];
  const seat = resigner ?? turnIn(sitting);
  const { square: move, end } =
    resigner === undefined
      ? nextSquare(sitting, seat === winner)
      : { square: 'resign', end: { winner: 1 - seat } };
  await world.pass(1);
  for (const side of sides) await unpause(side);
  reconcile(world);
  for (const side of sides) side.forget();
  await sides[seat].press(...keysFor(sides[seat], move));
  const answers = sitting.moves.length;
  for (const side of sides) {
    await side.hears(end ? /Verified/ : { test: () => side.sitting.game.shots.length === answers });
    noteMove(side, move, end);
  }
  reconcile(world);
  if (end) for (const side of sides) seeResult(side);
  return !end;
}
