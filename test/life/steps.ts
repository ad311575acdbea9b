// Everything that can happen in a life. A step is `can(world)` and `run(world)`, drawn at random.
import fc from 'fast-check';
import { KEY } from '../support/emulator.js';
import { check, checkEqual } from './claims.js';
import { dayAfter } from './figures.js';
import { exchange, meet, rejoin, sidesOf } from './meetings.js';
import {
  goToMenu,
  kill,
  makeMove,
  nextSquare,
  openWindow,
  pause,
  playToEnd,
  quit,
  takeSeat,
  turnIn,
} from './player.js';
import { nextGame } from './program.js';
import { ZONES } from './world.js';

const HOUR = 3600;
const { constantFrom: oneOf, boolean, nat } = fc;
const seed = oneOf(1, 2);
const name = oneOf(undefined, undefined, undefined, 'Ann', 'Bob');
/** Most of a life is spent in the first folder. The second is the friend's. */
const folder = oneOf(0, 0, 0, 0, 0, 0, 0, 1);
/** Which window or game. They are listed latest first, as a player mostly stays with the latest. */
const at = oneOf(0, 0, 0, 1, 1, 2, 3);
const pick = (list, at) => list[at % list.length];

const QUICK = ['--size', '8', '--shapes', 'open'];
const COMMANDS = {
  daily: () => ['daily'],
  'daily, yesterday': (_seed, today) => ['daily', '--date', dayAfter(today, -1)],
  hunt: (seed) => ['hunt', '--seed', `${seed}`],
  'daily puzzle': () => ['puzzle'],
  puzzle: (seed) => ['puzzle', '--grade', 'easy', '--seed', `${seed}`],
  match: (seed) => ['play', '--computer', 'medium', '--seed', `${seed}`, ...QUICK],
  'match, for two': (seed) => [
    'play',
    '--player',
    'Ann',
    '--player',
    'Bob',
    '--seed',
    `${seed}`,
    ...QUICK,
  ],
};
const MENU_PATHS = {
  Continue: ['Continue'],
  daily: ['Daily hunt'],
  'daily puzzle': ['Daily puzzle'],
  hunt: ['More games', 'Free hunt', 'Start'],
  puzzle: ['More games', 'Free puzzle', 'Easy'],
  match: ['More games', 'Quick game'],
};

const freeSlot = ({ windows }) => [0, 1].find((slot) => windows[slot]?.isClosed ?? true);
const isInPlay = ({ world, sitting }) =>
  sitting && !sitting.end && (!sitting.meeting || sidesOf(world, sitting.meeting).every(Boolean));
const playing = (world) => world.windows.filter(isInPlay);
const playingAlone = (world) => playing(world).filter(({ sitting }) => !sitting.meeting);
const onFullScreen = (world) => world.windows.filter((window) => window.isFullScreen);

/** A side of a network game cannot be open twice, nor go on once either side has lost a move. */
function canResume(world, game) {
  if (!game.meeting) return true;
  const saves = world.folders.flatMap(({ ledger }) => [...ledger.games.values()]);
  const sides = saves.filter(({ meeting }) => meeting === game.meeting);
  const open = world.windows
    .flatMap(({ sittings }) => sittings)
    .filter(({ meeting }) => meeting === game.meeting);
  return (
    sides.length === 2 &&
    [...sides, ...open].every(({ moves }) => moves.length === game.moves.length) &&
    !sidesOf(world, game.meeting)[game.seats[0].player ? 0 : 1]
  );
}

const unfinished = ({ ledger }) => [...ledger.games.values()].filter(({ end }) => !end);

/** Opens a window in a folder, first closing one if it has two. */
async function newWindow(world, at, args, isFull) {
  const folder = world.folders[at];
  return openWindow(world, folder, await makeRoom(folder), args, isFull);
}

async function makeRoom(folder) {
  if (freeSlot(folder) === undefined)
    await quit(folder.windows.find(({ sitting }) => sitting?.end) ?? folder.windows[0]);
  return freeSlot(folder);
}

async function menuIn(world, at) {
  const open = world.folders[at].windows.find((window) => window?.isInMenu);
  return open ?? newWindow(world, at, [], true);
}

async function resumed(window) {
  if (window.opened?.game.commitments) return rejoin(window);
  return takeSeat(window);
}

async function placeIfNeeded(window) {
  return (
    window.sitting.kind !== 'match' || window.sitting.moves.length > 0 || makeMove(window, 'place')
  );
}

async function chooseGame(window, game, seed = 1) {
  const { world, folder } = window;
  const isOffered = window.page.includes('Continue');
  const isSafe = [...unfinished(folder), ...window.sittings].every(
    (each) => each.end || canResume(world, each),
  );
  if (game === 'Continue' && !(isOffered && isSafe)) return;
  nextGame.seed = seed;
  window.forget();
  await window.choose(...MENU_PATHS[game]);
  if (game === 'Continue') await resumed(window);
  else await takeSeat(window, [{ player: folder.ledger.name }, ...(game === 'match' ? [{}] : [])]);
}

const missionIn = ({ page }) =>
  page
    .match(/Round \d+ of|^.[●◆]\w\d \w+ +\S+ +\d+|› \w+/gm)
    .map((part) => part.replace(/^[▶ ]/, ''));

export const GAMES = ['daily', 'hunt', 'daily puzzle', 'puzzle', 'match'];

/** Any of the ways to open one of some kinds of game. */
const wayInto = (games, ways) =>
  oneOf(
    ...Object.keys(ways).filter((way) => way === 'Continue' || games.includes(way.split(',')[0])),
  );

/**
 * For each step: its weight, what is drawn for it, when it can happen, and what it does. `games` are the
 * kinds that this life plays, and `isFullScreen` draws each window's mode. An optional step is left out of some lives altogether.
 */
export const stepsFor = (games, isFullScreen) => ({
  'open by command': {
    weight: 12,
    draw: {
      folder,
      game: wayInto(games, COMMANDS),
      seed,
      name,
      isFullScreen,
      goesOn: boolean(),
    },
    async run(world, { folder, game, seed, name, isFullScreen, goesOn }) {
      const flags = name && game !== 'match, for two' ? ['--player', name] : [];
      const window = await newWindow(
        world,
        folder,
        [...COMMANDS[game](seed, world.today), ...flags],
        isFullScreen,
      );
      if (window.page.includes('Welcome back')) await window.press(goesOn ? 'y' : 'n');
      const seats = {
        match: [{ player: name ?? 'Player 1' }, {}],
        'match, for two': [{ player: 'Ann' }, { player: 'Bob' }],
      };
      await takeSeat(window, seats[game] ?? [{ player: name ?? window.folder.ledger.name }]);
    },
  },
  'open from the menu': {
    weight: 4,
    draw: { folder, game: wayInto(games, MENU_PATHS), seed },
    run: async (world, { folder, game, seed }) =>
      chooseGame(await menuIn(world, folder), game, seed),
  },
  'resume by command': {
    weight: 6,
    draw: { folder, at, isFullScreen },
    can: (world, { folder }) => unfinished(world.folders[folder]).length > 0,
    async run(world, { folder, at, isFullScreen }) {
      const slot = await makeRoom(world.folders[folder]);
      const game = pick(unfinished(world.folders[folder]).reverse(), at);
      if (game && canResume(world, game))
        await resumed(
          await openWindow(world, world.folders[folder], slot, ['resume', game.id], isFullScreen),
        );
    },
  },
  'go to the menu': {
    weight: 4,
    draw: { at, continues: boolean() },
    can: (world) => onFullScreen(world).some(({ sitting }) => sitting),
    async run(world, { at, continues }) {
      const window = pick(
        onFullScreen(world).filter(({ sitting }) => sitting),
        at,
      );
      if (window.page.includes('Hand over')) await window.press('y');
      await goToMenu(window);
      if (continues && window.isInMenu) await chooseGame(window, 'Continue');
      if (!window.sitting && !window.isInMenu) await quit(window);
    },
  },
  move: {
    weight: 16,
    draw: { at },
    can: (world) => playing(world).length > 0,
    async run(world, { at }) {
      const window = pick(playing(world), at);
      if (window.sitting.meeting) return exchange(world, window.sitting.meeting, {});
      if (!(await placeIfNeeded(window))) return;
      const { square, end } = nextSquare(window.sitting, false);
      await makeMove(window, square, end);
    },
  },
  'take a tip or a hint': {
    weight: 3,
    isOptional: true,
    can: (world) => world.windows.some(canTakeHelp),
    run: (world) => makeMove(world.windows.find(canTakeHelp), 'help'),
  },
  'play to the end': {
    weight: 10,
    draw: { at, winner: oneOf(0, 1) },
    can: (world) => playing(world).length > 0,
    async run(world, { at, winner }) {
      const window = pick(playing(world), at);
      const { meeting, seats } = window.sitting;
      if (meeting) while (await exchange(world, meeting, { winner }));
      else if (await placeIfNeeded(window)) await playToEnd(window, seats[1]?.player ? winner : 0);
    },
  },
  'give up': {
    weight: 4,
    isOptional: true,
    draw: { at },
    can: (world) => playing(world).length > 0,
    async run(world, { at }) {
      const window = pick(playing(world), at);
      const { sitting } = window;
      if (sitting.meeting)
        return exchange(world, sitting.meeting, { resigner: sitting.seats[0].player ? 0 : 1 });
      if (!(await placeIfNeeded(window))) return;
      if (window.isFullScreen) await pause(window);
      await makeMove(window, 'resign', { winner: 1 - turnIn(sitting) });
    },
  },
  pause: {
    weight: 3,
    isOptional: true,
    draw: { at },
    can: (world) => playingAlone(world).some(canPause),
    run: (world, { at }) => pause(pick(playingAlone(world).filter(canPause), at)),
  },
  quit: {
    weight: 6,
    draw: { at },
    can: (world) => world.windows.length > 0,
    run: (world, { at }) => quit(pick(world.windows, at)),
  },
  'a window dies': {
    weight: 4,
    isOptional: true,
    draw: { at, writes: fc.option(nat(7), { nil: undefined, freq: 2 }) },
    can: (world) => world.windows.length > 0,
    run(world, { at, writes }) {
      const window = pick(world.windows, at);
      const { sitting } = window;
      const canMove =
        isInPlay(window) &&
        !sitting.meeting &&
        (sitting.kind !== 'match' || sitting.moves.length > 0);
      return kill(window, canMove ? writes : undefined);
    },
  },
  rename: {
    weight: 3,
    isOptional: true,
    draw: {
      folder: oneOf(0, 0, 1),
      name: oneOf('Ann', 'Bob', 'Player 1'),
      isSamePlayer: boolean(),
    },
    can: (world, { folder }) => !world.folders[folder].isSpoilt,
    async run(world, { folder, name, isSamePlayer }) {
      const window = await menuIn(world, folder);
      await window.choose('Settings', 'Your name');
      await window.press(name, KEY.enter);
      if (window.page.includes('Bring your records'))
        await window.choose(isSamePlayer ? 'Yes' : 'No');
      window.folder.ledger.rename(name, isSamePlayer);
      await window.choose('Done');
    },
  },
  'meet a friend': {
    weight: 3,
    isOptional: true,
    draw: {
      host: oneOf(0, 1),
      hostName: name,
      guestName: name,
      isFullScreen,
      isFromMenu: isFullScreen,
    },
    async run(world, { host, ...choices }) {
      const folders = [world.folders[host], world.folders[1 - host]];
      await meet(world, folders, [await makeRoom(folders[0]), await makeRoom(folders[1])], choices);
    },
  },
  'play a mission': {
    weight: 2,
    isOptional: true,
    draw: { keys: fc.array(oneOf('p', 'p', 'u'), { minLength: 1, maxLength: 2 }), dies: boolean() },
    async run(world, { keys, dies }) {
      const window = await newWindow(world, 0, ['trekwars', 'play', '1'], true);
      const { ledger, isSpoilt } = window.folder;
      if (window.page.includes('take command')) await window.press(KEY.enter);
      const start = missionIn(window);
      checkEqual('a mission opens where it was left', start, (ledger.mission ??= start));
      await window.press(...keys);
      if (!isSpoilt) ledger.mission = missionIn(window);
      else if (keys.includes('p') && start.includes('Round 1 of'))
        check(
          'a move that is not saved is said not to be',
          /Cannot save/.test(window.news),
          () => window.page,
        );
      await (dies ? kill : quit)(window);
    },
  },
  'the disk fails': {
    weight: 4,
    isOptional: true,
    draw: { how: oneOf('full', 'read-only') },
    can: ({ folders }) => !folders[0].isSpoilt,
    run({ folders: [folder] }, { how }) {
      for (const window of folder.windows) folder.ledger.noteLostTime(window?.sitting);
      folder.spoil(how);
    },
  },
  'the disk recovers': {
    weight: 6,
    can: ({ folders }) => folders[0].isSpoilt,
    run: ({ folders }) => folders[0].mend(),
  },
  think: {
    weight: 4,
    isOptional: true,
    draw: { seconds: oneOf(25, 45, 70) },
    run: (world, { seconds }) => world.pass(seconds),
  },
  'the machine sleeps': {
    weight: 3,
    isOptional: true,
    draw: { seconds: oneOf(30, HOUR, 13 * HOUR) },
    can: (world, { seconds }) => world.canShift(seconds),
    run: (world, { seconds }) => world.sleep(seconds),
  },
  'the clock is changed': {
    weight: 5,
    isOptional: true,
    draw: { hours: oneOf(24, 24, 24, 1, -0.8, -0.8, -24) },
    can: (world, { hours }) => world.canShift(hours * HOUR),
    run: (world, { hours }) => world.shiftClock(hours * HOUR),
  },
  'the time zone changes': {
    weight: 2,
    isOptional: true,
    draw: { zone: oneOf(...Object.keys(ZONES)) },
    run: (world, { zone }) => world.moveTo(zone),
  },
});

function canTakeHelp({ sitting }) {
  return (
    sitting?.moves.length === 0 &&
    (sitting.kind === 'puzzle' || (sitting.kind === 'hunt' && !sitting.date))
  );
}

function canPause({ isFullScreen, sitting }) {
  return isFullScreen && (sitting.kind !== 'match' || sitting.moves.length > 0);
}
