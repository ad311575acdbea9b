import { DIRECTIONS, Shape } from '../../src/core/battleslugs/shape.js';

const walksOf = (length) =>
  length === 0
    ? [[]]
    : walksOf(length - 1).flatMap((walk) => DIRECTIONS.map((step) => [...walk, step]));

/** Of all 4,096 walks of four steps, those that make a shape. Rotations count as different shapes. */
export const allShapes = () => walksOf(4).flatMap((steps) => Shape.from(steps) ?? []);
