import { isGeneralisation } from '../source/relations.js';
import { frameAt } from './geometry.js';
import { element, FAINT, INK, PAPER, pointList } from './svg.js';

export const DASHES = '6 4';

export function openArrow(tip, from, stroke = INK) {
  const at = frameAt(tip, from);
  return element('polyline', {
    points: pointList([at(10, 4), tip, at(10, -4)]),
    fill: 'none',
    stroke,
  });
}

export function triangle(tip, from, fill, size) {
  const at = frameAt(tip, from);
  const points = pointList([tip, at(size, size / 2), at(size, -size / 2)]);
  return element('polygon', { points, fill, stroke: INK });
}

function diamond(tip, from) {
  const at = frameAt(tip, from);
  return element('polygon', { points: pointList([tip, at(8, 5), at(16, 0), at(8, -5)]) });
}

export function drawLine({ edge, controls }) {
  const { kind } = edge;
  const [start, first, ...curve] = controls.slice(0, -1);
  const [last, end] = controls.slice(-2);
  const stroke = kind === 'dependency' ? FAINT : INK;
  const path = {
    d: `M${pointList([start, first])}C${pointList(curve)}L${pointList([end])}`,
    fill: 'none',
    stroke,
    'stroke-dasharray': kind === 'dependency' || kind === 'realisation' ? DASHES : undefined,
  };
  const head = isGeneralisation(edge)
    ? triangle(end, last, PAPER, 14)
    : openArrow(end, last, stroke);
  return [
    element('path', path),
    ...(kind === 'branch' ? [] : [head]),
    ...(kind === 'composition' ? [diamond(start, first)] : []),
  ];
}
