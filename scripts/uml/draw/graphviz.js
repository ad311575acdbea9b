import { instance } from '@viz-js/viz';
import { around, flatten } from './geometry.js';
import { LETTER, LINE } from './svg.js';

const POINTS_PER_INCH = 72;
const viz = await instance();

export function labelSize({ labels }) {
  const longest = Math.max(...labels.map(({ length }) => length));
  return { width: Math.ceil(longest * LETTER), height: labels.length * LINE };
}

/** Graphviz is given only sizes, never text, so that no font can change the layout. */
function edgeStatement(edge, id, nodes) {
  // A supertype goes before its subtypes, and anything else before what it points to.
  const ends = edge.pointsBack ? [edge.to, edge.from] : [edge.from, edge.to];
  const { width, height } = labelSize(edge);
  const space = `<table border="0" fixedsize="true" width="${width + 16}" height="${height}"><tr><td></td></tr></table>`;
  const label = edge.labels.length > 0 ? `, label=<${space}>` : '';
  const path = ends.map((end) => `n${nodes.indexOf(end)}`).join(' -> ');
  return `${path} [id=${id}, weight=${edge.pointsBack ? 3 : 1}${label}]`;
}

function dotSource({ nodes, edges }, direction) {
  const inches = (points) => (points / POINTS_PER_INCH).toFixed(4);
  return [
    `digraph { rankdir=${direction}; nodesep=0.35; ranksep=0.7; mclimit=4`,
    'node [shape=box, fixedsize=true, label=""]',
    'edge [dir=both, arrowhead=normal, arrowtail=normal, arrowsize=1.4]',
    ...nodes.map((one, at) => `n${at} [width=${inches(one.width)}, height=${inches(one.height)}]`),
    ...edges.map((edge, at) => edgeStatement(edge, at, nodes)),
    '}',
  ].join('\n');
}

/** Where each box and line goes. A line's `points` run from the edge's `from` to its `to`. */
export function layOut(graph, direction) {
  const result = JSON.parse(viz.renderString(dotSource(graph, direction), { format: 'json0' }));
  const [, , width, height] = result.bb.split(',').map(Number);
  const pointAt = (position) => {
    const [x, y] = position.split(',').slice(-2).map(Number);
    return { x, y: height - y };
  };
  const boxes = graph.nodes.map((node, at) => {
    const { pos } = result.objects.find(({ name }) => name === `n${at}`);
    return { node, ...around(pointAt(pos), node.width, node.height) };
  });
  const lines = graph.edges.map((edge, at) => {
    const { pos } = result.edges.find(({ id }) => id === `${at}`);
    const [start, end, ...curve] = pos.split(' ').map(pointAt);
    const controls = [start, ...curve, end];
    if (edge.pointsBack) controls.reverse();
    const points = [controls[0], ...flatten(controls.slice(1, -1)), controls.at(-1)];
    return { edge, controls, points };
  });
  return { width, height, boxes, lines };
}
