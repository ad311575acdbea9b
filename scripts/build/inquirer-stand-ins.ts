// These replace three of inquirer's dependencies, in the bundle and in the tests. Each real one is
// slow to load, and does work that this program never needs.

/** For `fast-wrap-ansi`. `Terminal` never lets a line wrap. */
export function wrapAnsi(text: string): string {
  return text;
}

/** For `fast-string-width`. Inquirer measures only to ask whether a line has wrapped. */
export default function stringWidth(text: string): number {
  return text.length;
}

/** For `@inquirer/external-editor`, which brings every character set. No prompt opens an editor. */
export const editAsync = undefined;
