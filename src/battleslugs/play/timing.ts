/** How long a network game waits for things, in milliseconds. Tests pass in shorter waits. */
export const TIMING = {
  /** For a new connection to say hello, and for the host to reply. */
  greeting: 5000,
  heartbeat: 2500,
  /** Silence for this long is a lost connection. */
  silence: 10_000,
  redial: 500,
  /** For the other side to reveal its board, once the match is over. */
  reveal: 12_000,
  /** For the other side to agree to close. */
  goodbye: 500,
};
export type Timing = Readonly<typeof TIMING>;
