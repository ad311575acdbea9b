import { instance } from '@viz-js/viz';
import { UmlError } from '../folder.js';
import { alongCurve, boundsOf, overlap, rectangleAt } from './geometry.js';
import type { Position, Rectangle } from './geometry.js';
import { placeLabels, type Line } from './labels.js';
import type { Extent } from './grid.js';
import { FONT_SIZE, svgOf, type Operation } from './svg.js';

// This build of Graphviz measures Arial from a table, so no installed font can change a layout.
const viz = await instance();
const STYLE = `graph [fontname=Arial, fontsize=20, labelloc=t, labeljust=l, nodesep=0.4, ranksep=0.65]
  node [fontname=Arial, fontsize=${FONT_SIZE}, shape=plain]
  edge [dir=both, arrowhead=vee, arrowtail=none, color="#334155"]`;
const LINE_HEIGHT = FONT_SIZE + 1;

/** The parts of Graphviz's JSON that are used here. Sizes are in inches. */
type Drawn = Partial<Record<'_draw_' | '_tdraw_' | '_hdraw_' | '_ldraw_', Operation[]>>;
type Node = Drawn & Record<'name' | 'pos' | 'width' | 'height', string>;
/** `endlabel` is our own attribute, which Graphviz passes through: the text at the arrow's tip. */
type Edge = Drawn & { pos: string; endlabel?: string };
type Graph = Drawn & Record<'bb' | 'lp' | 'lwidth' | 'lheight', string> & Parts;
interface Parts {
  readonly objects: Node[];
  readonly edges?: Edge[];
}

const layOut = (title: string, statements: readonly string[]): Graph =>
  viz.renderJSON(`digraph { ${STYLE}\nlabel="${title}"\n${statements.join('\n')} }`) as Graph;

const positionOf = (text: string): Position => text.split(',').map(Number) as [number, number];

const areaOf = (centre: string, width: string, height: string): Rectangle =>
  rectangleAt(positionOf(centre), 72 * Number(width), 72 * Number(height));

const figuresOf = ({
  _draw_ = [],
  _tdraw_ = [],
  _hdraw_ = [],
  _ldraw_ = [],
}: Drawn): Operation[][] => [_draw_, _tdraw_, _hdraw_, _ldraw_];

/** The size of each node, in points. */
export function measure(nodes: readonly string[]): Map<string, Extent> {
  return new Map(
    layOut('', nodes).objects.map(({ name, width, height }) => [
      name,
      { width: 72 * Number(width), height: 72 * Number(height) },
    ]),
  );
}

const widthOf = (text: string): number => measure([`"${text}"`]).get(text)!.width;

function lineOf(edge: Edge): Line {
  const path = figuresOf(edge)
    .flat()
    .flatMap((one) =>
      one.op === 'b' ? alongCurve(one.points) : 'points' in one ? one.points : [],
    );
  const tip = /\be,(\S+)/.exec(edge.pos)?.[1];
  const text = edge.endlabel;
  const rows = text?.split('\n') ?? [];
  const size = { width: Math.max(...rows.map(widthOf)), height: rows.length * LINE_HEIGHT };
  return {
    path,
    tip: tip ? positionOf(tip) : path.at(-1)!,
    label: text ? { text, ...size } : undefined,
  };
}

function labelIn({ left, right, top, bottom }: Rectangle, text: string): Operation[] {
  const rows = text.split('\n');
  const firstBaseline = (top + bottom + (rows.length - 1) * LINE_HEIGHT) / 2 - FONT_SIZE / 4;
  return rows.map((row, at) => {
    const pt = [(left + right) / 2, firstBaseline - at * LINE_HEIGHT] as const;
    return { op: 'T', pt, align: 'c', width: widthOf(row), text: row };
  });
}

/** Graphviz does not part boxes whose places it is given. */
function boxesOf(title: string, { objects, lp, lwidth, lheight }: Graph): Rectangle[] {
  const boxes = [{ name: 'the title', pos: lp, width: lwidth, height: lheight }]
    .concat(objects.filter((node) => node._ldraw_))
    .map(({ name, pos, width, height }) => ({ name, ...areaOf(pos, width, height) }));
  for (const box of boxes) {
    const other = boxes.find((one) => one !== box && overlap(one, box));
    if (other) throw new UmlError(`On the sheet "${title}", ${box.name} lies on ${other.name}.`);
  }
  return boxes;
}

/** Of several `layouts`, the one that would print largest on an upright page is kept. */
export function draw(title: string, statements: readonly string[], layouts = ['']): string {
  const pages = ({ bb }: Graph): number => {
    const [, , width, height] = bb.split(',').map(Number);
    return width! / 595 + Math.max(width! / 595, height! / 842);
  };
  const graph = layouts
    .map((layout) => layOut(title, [layout, ...statements]))
    .reduce((best, next) => (pages(next) < pages(best) ? next : best));
  const { objects, edges = [] } = graph;
  const boxes = boxesOf(title, graph);
  const lines = edges.map(lineOf);
  const places = placeLabels(lines, boxes);
  const labels = places.map((place, at) => (place ? labelIn(place, lines[at]!.label!.text) : []));
  const extents = lines.map(({ path }) => boundsOf(path.map((one) => rectangleAt(one, 0, 0))));
  const bounds = boundsOf([...boxes, ...extents, ...places.flatMap((place) => place ?? [])]);
  const figures = [...edges, ...objects].flatMap(figuresOf);
  return svgOf(title, bounds, [graph._ldraw_!, ...figures, ...labels]);
}
