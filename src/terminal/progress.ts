import { bar } from './layout.js';
import type { Lifetime } from './lifetime.js';
import type { System } from './system.js';
import type { Theme } from './theme.js';

const BAR_WIDTH = 30;

/**
 * Repeats `step`, which returns how much is done from 0 to 1, with a progress bar on stderr if
 * someone is watching it.
 */
export async function runWithProgress(
  { system: { stderr }, theme, lifetime }: { system: System; theme: Theme; lifetime: Lifetime },
  label: string,
  step: () => number,
): Promise<void> {
  let shown = '';
  const show = (line: string): void => {
    if (stderr.isTTY && line !== shown)
      stderr.write(`\r${theme.spell(line.padEnd(shown.length))}\r`);
    shown = line;
  };
  try {
    for (let done = 0; done < 1; done = step()) {
      show(`${label} ${bar(done, BAR_WIDTH)} ${Math.floor(done * 100)}%`);
      await lifetime.yieldToEvents();
    }
  } finally {
    show('');
  }
}
