import { rmSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { newFolder } from '../support/fake-system.js';
import { ManualClock } from '../support/manual-clock.js';
import { Ledger } from './ledger.js';
import { diskFaults, LONE_ESCAPE_MS, nextGame } from './program.js';
import { settle } from './window.js';

/** Jest gives each test a copy of the environment, but only the real one sets the time zone. */
const { env } = runInThisContext('process');
const REAL_ZONE = env.TZ;
export const ZONES = { UTC: 0, 'Pacific/Kiritimati': 14, 'Pacific/Pago_Pago': -11 };

const HOUR = 3600;
/** A Monday, whose puzzle is quick to make. The clock stays within a few days, so that games collide. */
const START = Date.UTC(2024, 0, 1, 12) / 1000;
const [EARLIEST, LATEST] = [START - HOUR, START + 70 * HOUR];

const FAULTS = {
  full: (call) => (call === 'writeFileSync' ? 'ENOSPC' : undefined),
  'read-only': () => 'EROFS',
};

class Folder {
  path = newFolder();
  ledger = new Ledger();
  /** At most two are open at once. */
  windows = [];

  get isSpoilt() {
    return diskFaults.has(this.path);
  }

  spoil(how) {
    diskFaults.set(this.path, FAULTS[how]);
  }

  mend() {
    diskFaults.delete(this.path);
  }

  /** Ends a window as SIGKILL would: after so many more writes, nothing that it does reaches the disk. */
  async kill(window, writes = 0, lastAct = async () => {}) {
    const fault = diskFaults.get(this.path);
    diskFaults.set(this.path, (call) => (writes-- > 0 ? fault?.(call) : 'EIO'));
    await lastAct();
    writes = 0;
    window.system.emit('SIGHUP');
    await window.closes();
    window.forget();
    if (fault) diskFaults.set(this.path, fault);
    else this.mend();
  }
}

/** A player's data folder and a friend's, on machines that share a clock. */
export class World {
  folders = [new Folder(), new Folder()];
  /** Seconds that have really gone by, whatever the clock says. */
  moment = 0;
  wasClockPutBack = false;
  windowsOpened = 0;
  #timers = new ManualClock();
  #offset = START;
  #zone;

  clock = {
    now: this.#timers.now,
    // A lone Esc is known at once, so that time passes in whole seconds only.
    after: (ms, callback) => this.#timers.after(ms === LONE_ESCAPE_MS ? 0 : ms, callback),
    date: () => new Date(this.#offset * 1000 + this.#timers.now()),
  };

  constructor() {
    this.moveTo('UTC');
    nextGame.seed = 1;
  }

  /** Those that are open, latest first. */
  get windows() {
    return this.folders
      .flatMap(({ windows }) => windows)
      .filter((each) => each && !each.isClosed)
      .sort((a, b) => b.number - a.number);
  }

  get today() {
    const local = this.clock.date().getTime() + ZONES[this.#zone] * HOUR * 1000;
    return new Date(local).toISOString().slice(0, 10);
  }

  canShift(seconds) {
    const time = this.clock.date() / 1000 + seconds;
    return time >= EARLIEST && time <= LATEST;
  }

  /** Time goes by with the machine awake. */
  async pass(seconds) {
    for (const folder of this.folders)
      folder.ledger.noteTime(seconds, watched(folder), folder.isSpoilt);
    this.moment += seconds;
    this.#timers.advance(seconds * 1000);
    await settle();
  }

  /** As on a Mac, where even the steady clock runs on during sleep. */
  async sleep(seconds) {
    for (const folder of this.folders) folder.ledger.noteSleep(watched(folder));
    this.moment += seconds;
    this.#timers.sleep(seconds * 1000);
    await settle();
  }

  shiftClock(seconds) {
    this.#offset += seconds;
    this.wasClockPutBack ||= seconds < 0;
  }

  moveTo(zone) {
    env.TZ = this.#zone = zone;
  }

  async end() {
    await this.pass(1);
    for (const window of this.windows) await window.folder.kill(window);
    for (const folder of this.folders) {
      folder.mend();
      rmSync(folder.path, { recursive: true });
    }
    if (REAL_ZONE === undefined) delete env.TZ;
    else env.TZ = REAL_ZONE;
  }
}

/** The sittings whose puzzle is before the player. */
function watched({ windows }) {
  return windows
    .filter((window) => window && !window.isClosed && window.sitting?.kind === 'puzzle')
    .filter((window) => !window.sitting.end && !window.isPaused && !window.isInMenu)
    .map(({ sitting }) => sitting);
}
