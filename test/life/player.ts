// What a player does in a window. Each act writes down what the window then showed.
import { KEY } from '../support/emulator.js';
import { check, checkEqual } from './claims.js';
import { dayAfter, squaresIn } from './figures.js';
import { changesIn } from './program.js';
import { checkResult, notePar } from './records.js';
import { settle, Window } from './window.js';

const SQUARES = [...'12345678'].flatMap((row) => [...'ABCDEFGH'].map((column) => column + row));
/** Each new position of a hunt takes time to review, so the misses come first, and are few. */
const MOST_MISSES = 4;
const STOPPED = 'moved on in another window';

const namesOf = (slugs) => slugs.flatMap(({ squares }) => squares.map(String));

export async function openWindow(world, folder, slot, args, isFullScreen) {
  const window = (folder.windows[slot] = new Window(world, folder, args, isFullScreen));
  await settle();
  return window;
}

/** Holds the ledger against the saves. */
export function reconcile(world) {
  enterSittings(world);
  for (const { ledger } of world.folders) ledger.checkSaves();
}

/** Enters what has been saved, after reading what each window has said of its saves. */
function enterSittings(world) {
  for (const { ledger, path, windows } of world.folders) {
    ledger.read(path, changesIn(path));
    for (const window of windows.filter(Boolean)) {
      const isWarned = /Cannot save|not saved/.test(window.news);
      for (const sitting of window.sittings) {
        sitting.isWarned ||= isWarned;
        ledger.enter(sitting, world.moment);
        sitting.wasUnsaved ||= ledger.isUnsaved(sitting) || !ledger.games.has(sitting.id());
        if (sitting.wasUnsaved && ledger.games.has(sitting.id()))
          ledger.games.get(sitting.id()).wasUnsaved = true;
      }
    }
    for (const window of windows.filter(Boolean)) {
      // A daily game that was played in two windows at once ends in one of them, and says so.
      const isDropped = (sitting) =>
        ledger.isUnsaved(sitting) &&
        window.news.includes(`${sitting.id()}.json: this game has ${STOPPED}`);
      for (const sitting of window.sittings.filter(isDropped)) ledger.checkConflict(sitting);
      window.sittings = window.sittings.filter(
        (sitting) =>
          !isDropped(sitting) &&
          (sitting === window.sitting ||
            ledger.isUnsaved(sitting) ||
            sitting.wasMatched ||
            !ledger.games.has(sitting.id())),
      );
      if (window.isClosed) window.sittings = [];
    }
  }
}

/** How many of seat one's shots, or how many marks, the window says there are. */
async function positionIn(window, { kind, game }) {
  // A notice may lie over the figure, and any key takes it away.
  if (window.isFullScreen && /Cannot save|elsewhere|another window/.test(window.page))
    await window.press(KEY.ctrlL);
  const { page, isFullScreen } = window;
  if (kind !== 'puzzle')
    return Number((isFullScreen ? /(\d+) shots?\b/ : /has taken (\d+) shot/).exec(page)?.[1] ?? 0);
  if (!isFullScreen) return /(?:^S|; s)lug on ([^;.]*)/m.exec(page)?.[1].split(', ').length ?? 0;
  return Number(/(\d+)\/15/.exec(page)[1]) - game.clues.given.filter(({ isSlug }) => isSlug).length;
}

/** The facts of a game that has no save yet. `seats` say whose game it should be. */
function newGame({ world, folder: { ledger } }, game, seats) {
  const kind = game.clues ? 'puzzle' : game.match ? 'match' : 'hunt';
  const date = game.daily?.date;
  const later = ledger.soloGames(kind, seats[0].player).filter((other) => other.date > date);
  return {
    kind,
    date,
    seats,
    board: date ?? game.seed,
    grade: game.clues?.grade,
    isOnTime: date === world.today && later.length === 0,
    shownAt: kind === 'puzzle' ? world.moment : Infinity,
    moves: [],
  };
}

/** Takes note of a game that the window has just opened, if it has. */
export async function takeSeat(window, seats = [{ player: window.folder.ledger.name }]) {
  const { world, folder, opened } = window;
  const { ledger } = folder;
  if (!opened) return;
  window.opened = undefined;
  enterSittings(world);
  const saved = ledger.games.get(opened.id());
  const unsaved = window.sittings.find(
    (each) => each.id() === opened.id() && (!saved || ledger.isUnsaved(each)),
  );
  const facts = unsaved ?? saved ?? newGame(window, opened.game, seats);
  const sitting = {
    ...facts,
    ...opened,
    savedAs: opened.id(),
    wasShared: false,
    wasMatched: false,
  };
  if (!unsaved) Object.assign(sitting, { saved: facts.moves.length, isWarned: false });
  window.sittings = [...window.sittings.filter((each) => each.id() !== opened.id()), sitting];
  window.sitting = sitting;
  if (sitting.kind === 'hunt') notePar(sitting.board, window.page);
  reconcile(world);
  if (sitting.end) return seeResult(window);
  if (sitting.meeting) return;
  const squares = squaresIn(sitting.moves).length;
  checkEqual(
    'a game opens where it was left',
    await positionIn(window, sitting),
    sitting.seats[1]?.player ? Math.ceil(squares / 2) : squares,
    window.page,
  );
}

export function seeResult(window) {
  const {
    sitting,
    world,
    folder: { ledger },
  } = window;
  if (sitting.kind === 'hunt') notePar(sitting.board, window.page);
  reconcile(world);
  const saved = ledger.games.get(sitting.id());
  // A window also counts the games that it could not save, of which the ledger's figures know nothing.
  if (
    saved?.end &&
    !window.sittings.some(({ id }) => !ledger.games.has(id())) &&
    !window.sittings.some((each) => ledger.isUnsaved(each))
  )
    checkResult(window, saved);
}

/** The seat whose turn it is. The computer's shots are not in the ledger. */
export function turnIn({ seats, moves }) {
  return seats[1]?.player || seats[1]?.remote ? squaresIn(moves).length % 2 : 0;
}

/** The squares that a seat must hit or mark. In a network game, only the other side knows them. */
function targetsOf({ kind, game, meeting }, seat) {
  if (kind === 'hunt') return namesOf(game.board.slugs);
  if (kind === 'match') return namesOf((meeting?.boards[1 - seat] ?? game.boardOf(1 - seat)).slugs);
  const given = game.clues.given.map(({ square }) => String(square));
  return namesOf(game.puzzle.answer.map(({ slug }) => slug)).filter(
    (name) => !given.includes(name),
  );
}

/** The next square for whoever's turn it is, and whether it ends the game. */
export function nextSquare(sitting, wantsHit) {
  const seat = turnIn(sitting);
  const isAlternating = Boolean(sitting.seats[1]?.player || sitting.seats[1]?.remote);
  const used = squaresIn(sitting.moves).filter((_square, at) => !isAlternating || at % 2 === seat);
  const targets = targetsOf(sitting, seat);
  const left = targets.filter((name) => !used.includes(name));
  const isHit =
    wantsHit || sitting.kind === 'puzzle' || (!isAlternating && used.length >= MOST_MISSES);
  const square = isHit
    ? left[0]
    : SQUARES.find((name) => !targets.includes(name) && !used.includes(name));
  return { square, end: isHit && left.length === 1 ? { winner: seat } : undefined };
}

export function noteMove({ world, sitting }, move, end) {
  sitting.moves = [...sitting.moves, move];
  sitting.shownAt = Math.min(sitting.shownAt, world.moment);
  sitting.end = end && { ...end, at: world.moment };
  if (sitting.date && world.today > dayAfter(sitting.date)) sitting.isOnTime = false;
}

/** What to type for a move. Each string is sent after a pause. */
export function keysFor({ sitting: { kind, seats }, isFullScreen }, move) {
  const isForTwo = seats[0].player && seats[1]?.player;
  if (move === 'place' && isFullScreen) return isForTwo ? [...'ys\rys\ry'] : ['s', KEY.enter];
  if (move === 'place') return ['scatter\nready\n'.repeat(isForTwo ? 2 : 1)];
  if (move === 'resign') return isFullScreen ? [KEY.escape, 'r', 'y'] : ['resign\n'];
  if (move === 'help') return [isFullScreen ? 't' : kind === 'hunt' ? 'tip\n' : 'nudge\n'];
  return [isFullScreen ? move + KEY.enter : `${kind === 'puzzle' ? 'slug ' : ''}${move}\n`];
}

export async function unpause(window) {
  if (window.isPaused) await window.press(KEY.escape);
}

/** Makes one move, unless the window stops the game. Returns whether the game goes on. */
export async function makeMove(window, move, end) {
  const { sitting, world, folder } = window;
  await unpause(window);
  await world.pass(1);
  reconcile(world);
  window.forget();
  await window.press(...keysFor(window, move));
  if (window.news.includes(STOPPED)) {
    folder.ledger.checkConflict(sitting);
    window.sittings = window.sittings.filter((each) => each !== sitting);
    window.sitting = undefined;
    return false;
  }
  noteMove(window, move, end);
  if (end) seeResult(window);
  else if (squaresIn([move]).length > 0) {
    const isShown =
      sitting.kind === 'puzzle' && window.isFullScreen
        ? (await positionIn(window, sitting)) === squaresIn(sitting.moves).length
        : RegExp(`(?:fires? at|Slug on) ${move}`).test(window.news + window.page);
    check('a move is shown', isShown, () => `${move} in:\n${window.page}`);
  }
  reconcile(world);
  return !end;
}

/** Plays on to a win for a seat. All the moves but the first and last are typed at once, to save time. */
export async function playToEnd(window, winner) {
  const { sitting } = window;
  const next = () => nextSquare(sitting, turnIn(sitting) === winner);
  const first = next();
  if (!(await makeMove(window, first.square, first.end))) return;
  let typed = '';
  for (let move = next(); !move.end; move = next()) {
    typed += keysFor(window, move.square);
    noteMove(window, move.square);
  }
  await window.send(typed);
  const last = next();
  await makeMove(window, last.square, last.end);
}

export async function pause(window) {
  const { sitting, world, folder } = window;
  if (window.isPaused) return;
  // The first Esc puts away a tip or a hint, if one is on show.
  await window.press(KEY.escape);
  if (!window.isPaused) await window.press(KEY.escape);
  reconcile(world);
  // A game that another window has taken further is not saved as it stands here, whichever is said.
  const isOvertaken = folder.ledger.games.get(sitting.id())?.moves.length > sitting.moves.length;
  if (sitting.moves.length > 0 && window.isPaused && !isOvertaken)
    checkEqual(
      'the pause screen says truly whether the game is saved',
      window.page.includes('is saved as it stands'),
      !folder.ledger.isUnsaved(sitting),
      window.page,
    );
}

export async function goToMenu(window) {
  if (window.sitting && !window.sitting.end) await pause(window);
  if (!window.isInMenu) await window.press('m');
  reconcile(window.world);
  window.sitting = undefined;
}

export async function quit(window) {
  const { world, folder, sittings } = window;
  await window.press(window.isFullScreen ? KEY.ctrlD : 'quit\n');
  await window.closes();
  reconcile(world);
  const lost = sittings.filter((each) => folder.ledger.isUnsaved(each));
  if (!folder.isSpoilt && !window.news.includes(STOPPED))
    checkEqual(
      'leaving saves every move, if the disk works',
      lost.map(({ moves }) => moves),
      [],
      window.news,
    );
  if (lost.includes(window.sitting))
    check(
      'leaving does not call a lost game saved',
      !window.news.includes('The game is saved.'),
      () => window.news,
    );
}

/** With `writes`, the window dies that many file operations into a move, which it never shows. */
export async function kill(window, writes) {
  const { world, folder, sitting } = window;
  await world.pass(1);
  reconcile(world);
  folder.ledger.noteLostTime(sitting);
  const move = writes === undefined ? undefined : nextSquare(sitting, false);
  if (!move || move.end) return folder.kill(window);
  await unpause(window);
  await world.pass(1);
  reconcile(world);
  await folder.kill(window, writes, () => window.send(keysFor(window, move.square)[0]));
  folder.ledger.read(folder.path, changesIn(folder.path));
  const ahead = { ...sitting, moves: [...sitting.moves, move.square] };
  if (folder.ledger.isInSave(ahead)) noteMove(window, move.square);
  sitting.wasUnsaved = true;
}
