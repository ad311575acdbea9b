/** Waits for a promise, but throws the signal's reason as soon as the signal is aborted. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  let interrupt!: () => void;
  const interrupted = new Promise<void>((resolve) => (interrupt = resolve));
  if (signal.aborted) interrupt();
  signal.addEventListener('abort', interrupt);
  await Promise.race([work, interrupted]).finally(() =>
    signal.removeEventListener('abort', interrupt),
  );
  signal.throwIfAborted();
  return work;
}
