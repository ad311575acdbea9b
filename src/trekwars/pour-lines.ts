import type { Lifetime } from '../terminal/lifetime.js';
import type { System } from '../terminal/system.js';

const CHUNK_LENGTH = 65_536;

/** Prints any number of lines, no faster than the reader takes them, so that none pile up. */
export async function pourLines(
  { system: { stdout }, lifetime }: { system: System; lifetime: Lifetime },
  lines: Iterable<string>,
  spell: (text: string) => string,
): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    stdout.write(spell(chunk));
    await lifetime.drain(stdout);
    await lifetime.yieldToEvents();
    chunk = '';
  }
  stdout.write(spell(chunk));
}
