import type { KeyBinding } from './key-table.js';
import { centre, centreBlock, spaces, type Size } from './layout.js';
import { Screen } from './screen.js';
import type { Theme } from './theme.js';

const FRAME_MS = 120;
const TRACK_WIDTH = 20;

/** Says what is being worked out, above a mark that keeps moving. Esc gives up the wait. */
export class WaitingScreen extends Screen<undefined> {
  readonly #message: string;
  #frame = 0;

  constructor(theme: Theme, message: string) {
    super(theme);
    this.#message = message;
  }

  override tick(): void {
    this.#frame = (this.#frame + 1) % TRACK_WIDTH;
  }

  protected override animationDelay(): number {
    return FRAME_MS;
  }

  protected body(area: Size): string[] {
    const { strong, good, muted } = this.theme;
    const track = muted('·'.repeat(this.#frame)) + good('●') + spaces(TRACK_WIDTH - this.#frame);
    return centreBlock(
      [strong(this.#message), '', track].map((line) => centre(line, area.width)),
      area,
    );
  }

  protected keys(): KeyBinding[] {
    return [{ label: 'Esc', bar: 'back', help: 'stop waiting', run: () => this.finish(undefined) }];
  }

  protected about(): string[] {
    return [this.#message];
  }
}
