import { Point } from '../core/point.js';
import { clip, fitHeight, spaces, UNCERTAIN_WIDTH, widthOf, type Size } from './layout.js';
import { CONTROL } from './system.js';
import type { Theme } from './theme.js';

/** The stage is the part of the window that screens draw on. It is centred in a larger window. */
export const SMALLEST_STAGE: Size = { width: 80, height: 22 };
const LARGEST_STAGE: Size = { width: 184, height: 54 };
const CSI = '\u001b[';

/** Some pseudo-terminals report no size at all. */
export function windowOf({ columns, rows }: NodeJS.WriteStream): Size {
  return { width: columns || 80, height: rows || 24 };
}

/**
 * Terminals disagree on the width of some text, such as emoji in a name. This erases the columns
 * meant for it and then moves the cursor past them, so that the rest of the line stays in place.
 */
function pinColumns(line: string): string {
  return line.replace(UNCERTAIN_WIDTH, (run, at: number) => {
    const end = widthOf(line.slice(0, at + run.length));
    const room = end - widthOf(line.slice(0, at));
    return `${CSI}${room}X${run}${CSI}${end + 1}G`;
  });
}

/** Paints frames in the middle of the window, rewriting only the lines that changed. */
export class Display {
  readonly #output: NodeJS.WriteStream;
  readonly #theme: Theme;
  #painted: string[] = [];
  #cursor = '';

  constructor(output: NodeJS.WriteStream, theme: Theme) {
    this.#output = output;
    this.#theme = theme;
  }

  get isTooSmall(): boolean {
    const { width, height } = this.#window;
    return width < SMALLEST_STAGE.width || height < SMALLEST_STAGE.height;
  }

  /** The area that a screen draws on. */
  get stage(): Size {
    const clamp = (side: keyof Size): number =>
      Math.min(Math.max(this.#window[side], SMALLEST_STAGE[side]), LARGEST_STAGE[side]);
    return { width: clamp('width'), height: clamp('height') };
  }

  /** The stage's top left corner in the window. */
  get corner(): Point {
    const margin = (side: keyof Size): number =>
      Math.floor((this.#window[side] - this.stage[side]) / 2);
    return new Point(margin('width'), margin('height'));
  }

  /** Makes the next frame start from a blank screen. */
  invalidate(): void {
    this.#painted = [];
  }

  /** Draws a frame. The terminal's cursor is hidden unless `cursor` gives it a position. */
  paint(
    frame: readonly string[],
    { cursor, isFlushLeft = false }: { cursor?: Point; isFlushLeft?: boolean },
  ): void {
    const { width, height } = this.#window;
    const content = this.isTooSmall ? this.#tooSmallMessage() : this.#placed(frame, isFlushLeft);
    const lines = fitHeight(content, height).map((line) => this.#theme.spell(line));
    const changes = lines.map((line, y) => {
      if (line === (this.#painted[y] ?? '')) return '';
      const shown = this.#theme.spell(clip(line, width));
      // In the last column, erasing the rest of the line would erase the last character.
      const erase = widthOf(shown) < width ? `${CSI}K` : '';
      return `${CSI}${y + 1}H${pinColumns(shown)}${erase}`;
    });
    const update = (this.#painted.length === 0 ? CONTROL.wipeScreen : '') + changes.join('');
    const before = this.#cursor;
    this.#painted = lines;
    this.#cursor = cursor && !this.isTooSmall ? this.#cursorAt(cursor) : '';
    if (!update && this.#cursor === before) return;
    const hide = before && CONTROL.hideCursor;
    // Mode 2026, synchronised output, makes the terminal show the whole update at once.
    this.#output.write(`${CSI}?2026h${hide}${update}${this.#cursor}${CSI}?2026l`);
  }

  #cursorAt(place: Point): string {
    const { x, y } = this.corner.plus(place);
    return `${CSI}${y + 1};${x + 1}H${CONTROL.showCursor}`;
  }

  get #window(): Size {
    return windowOf(this.#output);
  }

  #placed(frame: readonly string[], isFlushLeft: boolean): string[] {
    const { x, y } = this.corner;
    const margin = spaces(isFlushLeft ? 0 : x);
    return [...fitHeight([], y), ...frame.map((line) => line && margin + line)];
  }

  #tooSmallMessage(): string[] {
    const { width, height } = SMALLEST_STAGE;
    return ['More room, please:', `${width}×${height} or larger.`, 'Q quits.'];
  }
}
