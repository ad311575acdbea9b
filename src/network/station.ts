import type { Game } from '../play/game.js';
import type { Link, Notify } from './link.js';

/** What a network game needs of the program around it. */
export interface StationHooks {
  /** Starts saving a new game, and saves it now. */
  readonly adopt: (game: Game) => void;
  readonly notify: Notify;
}

/** One end of a network game. It keeps the link connected until it is closed. */
export interface Station {
  /** Ready once there is a game: at once for a resumed one. */
  readonly link: Promise<Link>;
  close(): Promise<void>;
}
