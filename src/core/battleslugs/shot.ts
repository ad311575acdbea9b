export const SHOT_RESULTS = ['miss', 'hit', 'kill'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** One shot and its answer, such as `{ cell: 'B7', result: 'miss' }`. */
export type Shot = { cell: string; result: ShotResult };
