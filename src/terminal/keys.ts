import { Point } from '../core/point.js';
import { printable } from '../core/text.js';

export interface Key {
  /**
   * A lower-case character, a name such as `return` or `up`, or one of `click`, `right-click`,
   * `hover`, `paste` and `redraw`.
   */
  readonly name: string;
  /** The character typed, if it was one, in its plainest form: `Ｂ` is `B`. */
  readonly text?: string;
  /** The character exactly as it was typed. */
  readonly sequence?: string;
  /** All the text of a `paste`, as one printable line. */
  readonly pasted?: string;
  readonly ctrl?: boolean;
  readonly meta?: boolean;
  readonly shift?: boolean;
  /** Where the mouse is. */
  readonly at?: Point;
  /** A click is delivered when the button comes up. This is where it went down. */
  readonly pressedAt?: Point;
  /** For a click, how long the button was down. */
  readonly heldMs?: number;
  /** For a click, that the window did not have the keyboard's focus until then. */
  readonly bringsFocus?: boolean;
  /** For a click, or a `hover` with a button down: every place since the button went down. */
  readonly drag?: { readonly button: 'left' | 'right'; readonly path: readonly Point[] };
}

/** Each key's name, then what terminals send for it, without the leading Esc or any modifiers. */
const SEQUENCES = {
  up: '[A OA',
  down: '[B OB',
  right: '[C OC',
  left: '[D OD',
  home: '[H OH [1~ [7~',
  end: '[F OF [4~ [8~',
  delete: '[3~',
  pageup: '[5~',
  pagedown: '[6~',
  return: 'OM',
};
const SEQUENCE_NAMES = new Map(
  Object.entries(SEQUENCES).flatMap(([name, forms]) => forms.split(' ').map((it) => [it, name])),
);
const CONTROL_NAMES = new Map([
  ['\r', 'return'],
  ['\n', 'return'],
  ['\t', 'tab'],
  ['\b', 'backspace'],
  ['\x7f', 'backspace'],
  ['\x1b', 'escape'],
]);
/** The X10 mouse protocol gives this button code when any button is released. */
const RELEASE = 3;
/** By button code. The wheel, and clicks with a modifier, mean nothing here. */
const MOUSE_NAMES = new Map([
  [0, 'click'],
  [2, 'right-click'],
  [RELEASE, 'release'],
  [32, 'drag'],
  [34, 'drag'],
  [35, 'hover'],
]);
const MOUSE_REPORT = /^\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])$/;
const X10_MOUSE_REPORT = /^\[M([^])([^])([^])$/;
const X10_MOUSE_OFFSET = 32;
const WITH_MODIFIERS = /^\[(?:1;(\d\d?)([A-H])|(\d);(\d\d?)~)$/;

export function confirms({ name }: Key): boolean {
  return name === 'return' || name === 'space' || name === 'click';
}

function mouseKey([button, column, row]: number[]): Key | undefined {
  const name = MOUSE_NAMES.get(button!);
  // The X10 protocol cannot give a row or column beyond 223, and sends a zero byte instead.
  if (!name || Math.min(column!, row!) < 1) return undefined;
  return { name, at: new Point(column! - 1, row! - 1) };
}

function characterKey(bytes: string): Key | undefined {
  const sequence = Buffer.from(bytes, 'latin1').toString();
  const name = CONTROL_NAMES.get(sequence);
  if (name) return { name };
  if (sequence >= '\x01' && sequence <= '\x1a')
    return { name: String.fromCharCode(sequence.charCodeAt(0) + 0x60), ctrl: true };
  if (printable(sequence) !== sequence || sequence.includes('\ufffd')) return undefined;
  const text = sequence.normalize('NFKC');
  return { name: text === ' ' ? 'space' : text.toLowerCase(), text, sequence };
}

function sequenceKey(tail: string): Key | undefined {
  const [, button, column, row, end] = MOUSE_REPORT.exec(tail) ?? [];
  if (end) return mouseKey([end === 'm' ? RELEASE : button, column, row].map(Number));
  const oldReport = X10_MOUSE_REPORT.exec(tail)?.slice(1);
  if (oldReport) return mouseKey(oldReport.map((byte) => byte.charCodeAt(0) - X10_MOUSE_OFFSET));
  if (tail === '[Z') return { name: 'tab', shift: true };
  // Alt with B, D, F or Backspace moves or deletes by words in a text field.
  if (/^[bdf\x7f]$/.test(tail)) return { name: characterKey(tail)!.name, meta: true };

  const [, onLetter, letter, number, onNumber] = WITH_MODIFIERS.exec(tail) ?? [];
  const modifiers = onLetter ?? onNumber;
  const name = SEQUENCE_NAMES.get(modifiers ? `[${letter ?? `${number!}~`}` : tail);
  if (!name) return undefined;
  if (!modifiers) return { name };
  const isHeld = (bit: number): boolean => ((Number(modifiers) - 1) & bit) !== 0;
  return { name, shift: isHeld(1), meta: isHeld(2), ctrl: isHeld(4) };
}

/**
 * The key that a whole character or control sequence stands for, if it means anything here. At this
 * stage a `click` is only a button going down, which any number of `drag`s and a `release` follow.
 */
export function keyFor(bytes: string): Key | undefined {
  const isSequence = bytes.length > 1 && bytes.startsWith('\x1b');
  return isSequence ? sequenceKey(bytes.slice(1)) : characterKey(bytes);
}
