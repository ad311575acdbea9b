import { cross, distance, overlap, segmentsOf } from './geometry.js';
import { layOut } from './graphviz.js';
import { drawLabels } from './labels.js';
import { drawLine } from './lines.js';
import { moved } from './svg.js';

/** A wider sheet is shrunk too far by a page that shows it. */
const PAGE_WIDTH = 1200;
const GAP = 30;

/** The parts of a graph that no line joins to each other. */
export function componentsOf({ nodes, edges }) {
  let groups = nodes.map((node) => [node]);
  for (const { from, to } of edges) {
    const [kept, joined] = [from, to].map((end) => groups.find((group) => group.includes(end)));
    if (kept === joined) continue;
    kept.push(...joined);
    groups = groups.filter((group) => group !== joined);
  }
  return groups.map((group) => ({
    nodes: nodes.filter((node) => group.includes(node)),
    edges: edges.filter(({ from }) => group.includes(from)),
  }));
}

function figureOf(graph, direction) {
  const layout = layOut(graph, direction);
  const { parts, crowded } = drawLabels(layout);
  const paths = layout.lines.map(({ points }) => segmentsOf(points));
  const meet = (a, b) => a.some((one) => b.some((other) => cross(one, other)));
  const crossings = paths.flatMap((a, at) => paths.slice(0, at).filter((b) => meet(a, b))).length;
  const length = paths.flat().reduce((sum, [a, b]) => sum + distance(a, b), 0);
  return {
    width: layout.width,
    height: layout.height,
    parts: [
      ...layout.boxes.map(({ x, y, node }) => moved(x, y, node.parts)),
      ...layout.lines.flatMap(drawLine),
      ...parts,
    ],
    untidiness: 200 * crossings + 150 * crowded + length / 10,
  };
}

/** Fits figures on a page, tallest first, each as high as there is room for it. */
function pack(figures) {
  const pageWidth = Math.max(PAGE_WIDTH, ...figures.map(({ width }) => width));
  const placed = [];
  for (const figure of figures.toSorted((a, b) => b.height - a.height)) {
    const size = { width: Math.ceil(figure.width) + GAP, height: Math.ceil(figure.height) + GAP };
    const columns = [0, ...placed.map(({ x, width }) => x + width)];
    const spot = [0, ...placed.map(({ y, height }) => y + height)]
      .flatMap((y) => columns.map((x) => ({ x, y, ...size, figure })))
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .find((one) => one.x + figure.width <= pageWidth && !placed.some((by) => overlap(one, by)));
    placed.push(spot);
  }
  return {
    width: Math.max(...placed.map(({ x, width }) => x + width)) - GAP,
    height: Math.max(...placed.map(({ y, height }) => y + height)) - GAP,
    parts: placed.map(({ x, y, figure }) => moved(x, y, figure.parts)),
    untidiness: figures.reduce((sum, { untidiness }) => sum + untidiness, 0),
  };
}

function tidiest(figures) {
  const costs = figures.map(
    ({ width, height, untidiness }) =>
      untidiness + 3 * Math.max(0, width - PAGE_WIDTH) + height / 2,
  );
  return figures[costs.indexOf(Math.min(...costs))];
}

/**
 * Draws each way of graphing a sheet, downwards and sideways, and keeps the one that best fits a
 * page with few crossings. No layout is tuned by hand, so none goes out of date.
 */
export function arrange(graphs, directions = ['TB', 'LR']) {
  const bestOf = (graph) => tidiest(directions.map((direction) => figureOf(graph, direction)));
  return tidiest(graphs.map((graph) => pack(componentsOf(graph).map(bestOf))));
}
