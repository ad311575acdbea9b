// The facts of one data folder: who was shown which move of which game, and when. It imports nothing
// from the program, and reads saves only as plain JSON.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { check, checkEqual } from './claims.js';

/** A puzzle's time is saved this often, so a window that dies, or a second one, may miss this much. */
const SAVE_SECONDS = 10;

/** The people's moves in a save, in the words that the ledger uses. */
function movesIn(save) {
  if (save.puzzle) {
    const marks = save.notes.map((note) => note.replace('slug ', ''));
    return [
      ...save.hints.map(() => 'help'),
      ...marks,
      ...(save.result === 'resigned' ? ['resign'] : []),
    ];
  }
  const [first, second] = save.players;
  const isComputers = (at) => at % 2 === 1 && !['person', 'remote', 'chance'].includes(second.role);
  return [
    ...(!save.hunt && (first.ready || second.ready) ? ['place'] : []),
    ...(first.tips > 0 ? ['help'] : []),
    ...save.shots.filter((_shot, at) => !isComputers(at)).map((shot) => shot.split(' ')[0]),
    ...(save.resigned === undefined ? [] : ['resign']),
  ];
}

function readSaves(folder) {
  const files = ['unfinished', 'finished']
    .map((name) => join(folder, name))
    .flatMap((path) => (existsSync(path) ? readdirSync(path).map((name) => join(path, name)) : []))
    .filter((file) => file.endsWith('.json'));
  return files.map((file) => ({
    id: basename(file, '.json'),
    moves: movesIn(JSON.parse(readFileSync(file, 'utf8'))),
  }));
}

const startsWith = (moves, start) => start.every((move, at) => move === moves[at]);
export const areSame = (one, other) => one.length === other.length && startsWith(one, other);

/**
 * A game is `{ kind, board, date, seats, moves, end, … }`. A sitting is a copy of one in a window, which
 * has the moves shown there. Once those are found in a save, they are entered in `games`.
 */
export class Ledger {
  /** The games that have a save, by its id. */
  games = new Map();
  /** The names of each player whom the settings know, latest first. */
  players = [['Player 1']];
  /** For each puzzle's id, the most time that its board can have been before the player. */
  secondsShown = new Map();
  /** The mission's position when it was last saved, as the screen showed it. */
  mission;
  #saves = [];
  #readAt;

  /** The name in the settings. */
  get name() {
    return this.players[0][0];
  }

  namesOf(name) {
    return this.players.find((names) => names.includes(name));
  }

  /** A player's latest name. */
  who(name) {
    return this.namesOf(name)?.[0] ?? name;
  }

  rename(name, isSamePlayer) {
    const names = this.namesOf(name) ?? (isSamePlayer ? this.namesOf(this.name) : []);
    const others = this.players.filter((each) => each !== names);
    this.players = [[name, ...names.filter((each) => each !== name)], ...others];
  }

  /** A player's hunts or puzzles. */
  soloGames(kind, name) {
    return [...this.games.values()].filter(
      (game) => game.kind === kind && this.who(game.seats[0].player) === this.who(name),
    );
  }

  triesAt({ kind, seats, date }) {
    return date ? this.soloGames(kind, seats[0].player).filter((game) => game.date === date) : [];
  }

  isUnsaved(sitting) {
    return sitting.moves.length > sitting.saved;
  }

  noteTime(seconds, sittings, isSpoilt) {
    for (const id of new Set(sittings.map((sitting) => sitting.id()))) {
      this.#addSeconds(id, seconds);
      const game = this.games.get(id);
      const showing = sittings.filter((sitting) => sitting.id() === id);
      const current = showing.filter(({ moves }) => game && areSame(moves, game.moves));
      // The least time that a save must hold is that shown by a window which could write to it.
      if (current.length === 0 || isSpoilt) continue;
      game.leastSeconds += seconds;
      if (showing.length > 1 && !showing.every(({ wasShared }) => wasShared))
        game.leastSeconds -= SAVE_SECONDS;
      for (const sitting of showing) sitting.wasShared = showing.length > 1;
    }
  }

  /** The program cannot tell in which part of a second it was stopped. */
  noteSleep(sittings) {
    for (const sitting of sittings) this.#addSeconds(sitting.id(), 1);
  }

  #addSeconds(id, seconds) {
    this.secondsShown.set(id, (this.secondsShown.get(id) ?? 0) + seconds);
  }

  /** A window has died or its disk has failed, so the time since its last save may be lost. */
  noteLostTime(sitting) {
    const game = this.games.get(sitting?.id());
    if (game && !game.end) game.leastSeconds -= SAVE_SECONDS;
  }

  /** `changes` counts the changes to files, so the saves are read again only if one may have changed. */
  read(folder, changes) {
    if (this.#readAt !== changes) this.#saves = readSaves(folder);
    this.#readAt = changes;
  }

  isInSave(sitting) {
    return this.#saves.some(
      ({ id, moves }) => id === sitting.id() && areSame(moves, sitting.moves),
    );
  }

  /** A window says that its game was changed in another. */
  checkConflict(sitting) {
    const rivals = [this.games.get(sitting.savedAs) ?? [], this.triesAt(sitting)].flat();
    check(
      'a window is stopped or forked only by a move in another',
      sitting.wasMatched || rivals.some(({ moves }) => moves.length > sitting.saved),
      () => `Here: ${sitting.moves}\nSaved: ${rivals.map(({ moves }) => moves).join(' and ')}`,
    );
  }

  /** Enters a sitting's moves if a save now holds them. If none does, the player must have been told. */
  enter(sitting, moment) {
    const id = sitting.id();
    if (id !== sitting.savedAs) {
      this.checkConflict(sitting);
      this.#addSeconds(id, this.secondsShown.get(sitting.savedAs) ?? 0);
      Object.assign(sitting, { savedAs: id, isCopy: true, shownAt: moment });
    }
    const before = this.games.get(id);
    if (!this.isInSave(sitting)) {
      if (this.isUnsaved(sitting))
        check(
          'a move that is not saved is said not to be',
          sitting.isWarned,
          () => `${sitting.moves}`,
        );
      return;
    }
    if (before && !this.isUnsaved(sitting)) return;
    if (before)
      check(
        'a save loses no move to another window',
        startsWith(sitting.moves, before.moves),
        () => `${before.moves} became ${sitting.moves}`,
      );
    else if (sitting.date)
      checkEqual(
        'a daily game has one try',
        this.triesAt(sitting).map(({ moves }) => moves),
        [],
      );
    Object.assign(sitting, { saved: sitting.moves.length, isWarned: false });
    // Two windows have made the very same moves, and the one that did not write them may not know that.
    sitting.wasMatched = Boolean(before && areSame(before.moves, sitting.moves));
    if (sitting.wasMatched) {
      before.enteredBy.wasMatched = true;
      return;
    }
    const shownAt = Math.min(sitting.shownAt, before?.shownAt ?? Infinity);
    this.games.set(id, {
      ...sitting,
      id,
      enteredBy: sitting,
      shownAt,
      leastSeconds: before?.leastSeconds ?? 0,
    });
  }

  checkSaves() {
    const list = (games) => games.map(({ id, moves }) => `${id}: ${moves}`).sort();
    checkEqual(
      'each game is in exactly one save',
      list(this.#saves),
      list([...this.games.values()]),
    );
  }
}
