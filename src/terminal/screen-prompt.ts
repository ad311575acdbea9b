import { createPrompt, useEffect, useKeypress, useState } from '@inquirer/core';
import { ringAfterLongWait, settlesWithin } from './lifetime.js';
import type { Screen } from './screen.js';
import type { Terminal } from './terminal.js';

export const SHORT_WAIT_MS = 120;

interface ScreenConfig {
  readonly screen: Screen<unknown>;
  readonly terminal: Terminal;
}

const screenPrompt = createPrompt<unknown, ScreenConfig>(({ screen, terminal }, done) => {
  const [keys, setKeys] = useState(0);
  const [ticks, setTicks] = useState(0);

  useKeypress((key) => {
    screen.press(key, terminal.stage);
    const outcome = screen.takeOutcome();
    if (outcome) done(outcome.value);
    else setKeys(keys + 1);
  });

  const delay = screen.tickDelay;
  useEffect(() => {
    if (delay === undefined) return undefined;
    return terminal.clock.after(delay, () => {
      screen.tick?.();
      setTicks(ticks + 1);
    });
  }, [delay, ticks]);

  return screen.draw(terminal.stage).join('\n');
});

/** Runs a screen as an inquirer prompt, until it finishes or `signal` closes it. */
export function show<T>(terminal: Terminal, screen: Screen<T>, signal?: AbortSignal): Promise<T> {
  return terminal.prompt((context) => screenPrompt({ screen, terminal }, context) as Promise<T>, {
    signal,
    releasesMouse: screen.releasesMouse,
  });
}

/** Shows a screen until some work is done. Keys typed during a short wait are kept for after it. */
export async function showWhile<T>(
  terminal: Terminal,
  screen: Screen<unknown>,
  work: Promise<T>,
): Promise<T> {
  const done = new AbortController();
  const shown = settlesWithin(terminal.clock, SHORT_WAIT_MS, work).then((isSettled) =>
    isSettled ? undefined : show(terminal, screen, done.signal),
  );
  try {
    await ringAfterLongWait(terminal.clock, Promise.race([work, shown]), () => terminal.ringBell());
    return await work;
  } finally {
    done.abort();
    await shown.catch(() => undefined);
  }
}
