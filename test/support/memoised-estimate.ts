// Outside the computer's own tests, jest.config.js puts this module in front of estimate.ts. Many
// tests review the same few games, and an estimate depends only on its arguments.
import { estimateChances as compute } from '../../src/battleslugs/computer/estimate.js';

export * from '../../src/battleslugs/computer/estimate.js';

export function estimateChances(history, seed, layer, particlesPerSlug) {
  if (layer.memory?.length > 0) return compute(history, seed, layer, particlesPerSlug);
  const position = [history.variant.size, history.shapes?.join(), history.toShots()];
  const key = JSON.stringify([position, seed, layer.by, particlesPerSlug]);
  // As text, because an object would keep this test file's whole sandbox in memory.
  const { estimates } = globalThis;
  if (!estimates.has(key))
    estimates.set(key, JSON.stringify(compute(history, seed, layer, particlesPerSlug)));
  return JSON.parse(estimates.get(key));
}
