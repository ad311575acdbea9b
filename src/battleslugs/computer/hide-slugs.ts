import type { Shape } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Random } from '../../core/random.js';
import { laySlugs } from './habit.js';
import type { Level } from './level.js';

/** Where the computer lays its deal: the shapes in order, each at some quarter turn. */
export function hideSlugs(level: Level, deal: readonly Shape[], random: Random): Slug[] {
  return laySlugs(level === 'hard' ? 'hard' : 'uniform', deal, random);
}
