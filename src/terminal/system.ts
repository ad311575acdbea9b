import type { ColorSupportLevel } from 'chalk';
import { printable } from '../core/text.js';
import type { Theme } from './theme.js';

/** What the program needs of its process. Tests supply their own. */
export type System = Pick<
  NodeJS.Process,
  'stdin' | 'stdout' | 'stderr' | 'env' | 'argv' | 'execPath' | 'platform' | 'pid' | 'kill'
> &
  Pick<NodeJS.EventEmitter, 'on' | 'off'> & {
    /** Replaces the colour depth that chalk detects, since chalk reads only the real process. */
    readonly colourSupport?: { readonly level: ColorSupportLevel } | false;
    /** Replaces the system's clipboard, which tests must leave alone. */
    readonly writeClipboard?: (text: string) => Promise<void>;
  };

export const CONTROL = {
  bell: '\u0007',
  /** Clears the screen. Some terminals first move what was on it into the scrollback. */
  clearScreen: '\u001b[H\u001b[2J',
  /** Clears the screen in two parts, so that no terminal saves it to the scrollback. */
  wipeScreen: '\u001b[H\u001b[2K\u001b[B\u001b[J\u001b[H',
  enterAlternateScreen: '\u001b[?1049h',
  leaveAlternateScreen: '\u001b[?1049l',
  hideCursor: '\u001b[?25l',
  showCursor: '\u001b[?25h',
  markPastes: '\u001b[?2004h',
  unmarkPastes: '\u001b[?2004l',
} as const;

/** Whether a person is typing, and reading what comes out. */
export function isInteractive({ stdin, stdout }: System): boolean {
  return stdin.isTTY && stdout.isTTY;
}

export function canControlScreen(system: System): boolean {
  return isInteractive(system) && system.env.TERM !== 'dumb';
}

export function printLines({ stdout }: System, theme: Theme, lines: readonly string[]): void {
  if (lines.length > 0) stdout.write(`${theme.spell(lines.join('\n'))}\n`);
}

export function complain({ stderr }: System, message: string): void {
  stderr.write(`battleslugs: ${printable(message)}\n`);
}

/** One argument, as it can be typed in a POSIX shell, or on Windows in cmd and PowerShell. */
export function quoteForShell({ platform }: Pick<System, 'platform'>, word: string): string {
  if (platform !== 'win32')
    return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  // No Windows path holds a double quote.
  return /^[\w./:\\-]+$/.test(word) ? word : `"${word}"`;
}
