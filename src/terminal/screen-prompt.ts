import { createPrompt, useEffect, useKeypress, useState } from '@inquirer/core';
import { ringAfterLongWait, settlesWithin } from './lifetime.js';
import type { Screen } from './screen.js';
import type { Terminal } from './terminal.js';

/** Work that ends sooner than this gets no waiting screen, which would only flash. */
export const WAITING_SCREEN_DELAY_MS = 120;

/** What inquirer is given to draw. It would measure every word of a real frame, in order to wrap it. */
const PLACEHOLDER = '.';

interface ScreenConfig {
  readonly screen: Screen<unknown>;
  readonly terminal: Terminal;
}

const screenPrompt = createPrompt<unknown, ScreenConfig>(({ screen, terminal }, done) => {
  const [keys, setKeys] = useState(0);
  const [ticks, setTicks] = useState(0);

  useKeypress((key) => {
    if (key.name !== 'redraw') screen.press(key, terminal.stage);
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

  return PLACEHOLDER;
});

/** Runs a screen as an inquirer prompt until it finishes. If `signal` fires, its reason is thrown. */
export function show<T>(terminal: Terminal, screen: Screen<T>, signal?: AbortSignal): Promise<T> {
  return terminal.prompt({
    open: (streams) => screenPrompt({ screen, terminal }, streams),
    draw: () => screen.draw(terminal.stage),
    press: (key) => terminal.sendToPrompt(key),
    targetOf: (key) => screen.targetOf(key, terminal.stage),
    setVisible: (isVisible) => screen.setVisible(isVisible),
    releasesMouse: screen.releasesMouse,
    signal,
  }) as Promise<T>;
}

/**
 * Shows a screen until some work is done, and resolves to the work's result, or to `undefined` if
 * the screen finishes first. If the work is quick, keys typed meanwhile are kept for what follows.
 */
export async function showWhile<T>(
  terminal: Terminal,
  screen: Screen<unknown>,
  work: Promise<T>,
): Promise<T | undefined> {
  const done = new AbortController();
  const shown = settlesWithin(terminal.clock, WAITING_SCREEN_DELAY_MS, work).then((isSettled) =>
    isSettled ? work : show(terminal, screen, done.signal).then(() => undefined),
  );
  const ring = (): void => {
    if (!done.signal.aborted) terminal.ringBell();
  };
  try {
    return await Promise.race([ringAfterLongWait(terminal.clock, work, ring), shown]);
  } finally {
    done.abort();
    await shown.catch(() => undefined);
  }
}
