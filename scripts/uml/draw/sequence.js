import { BOLD, box, row } from './boxes.js';
import { DASHES, openArrow, triangle } from './lines.js';
import { element, FAINT, INK, LETTER, moved, PAPER, pointList, text } from './svg.js';

const COLUMN = 132;
const STEP = 32;
const BAR = 10;

function line(points, dashes, stroke = INK) {
  return element('polyline', {
    points: pointList(points),
    fill: 'none',
    stroke,
    'stroke-dasharray': dashes,
  });
}

/** Words on a patch of paper, so that no lifeline runs through them. */
function caption(x, y, words) {
  const patch = { x: x - 2, y: y - 11, width: words.length * LETTER + 4, height: 14, fill: PAPER };
  return [element('rect', patch), text(x, y, words)];
}

function arrow(points, words, isReply) {
  const [before, tip] = points.slice(-2);
  return [
    ...caption(Math.min(points[0].x, tip.x) + 12, points[0].y - 8, words),
    line(points, isReply ? DASHES : undefined),
    isReply ? openArrow(tip, before) : triangle(tip, before, INK, 9),
  ];
}

/** `calls` are made by the first lifeline, over and over while `condition` says. */
export function sequenceFigure(lifelines, calls, condition) {
  const centreOf = (name) => (lifelines.indexOf(name) + 0.5) * COLUMN;
  const bars = [];
  const arrows = [];
  let y = 76;

  const bar = (x, top) =>
    element('rect', {
      x: x - BAR / 2,
      y: top,
      width: BAR,
      height: y - top,
      fill: PAPER,
      stroke: INK,
    });

  function draw({ to, message, result, guard, makes }, from, callerX) {
    const x = to === from ? callerX + BAR / 2 : centreOf(to);
    const side = (Math.sign(x - callerX) * BAR) / 2;
    const [near, far] = [callerX + side, to === from ? x + side : x - side];
    y += STEP;
    const path = [{ x: near, y }];
    if (to === from) path.push({ x: x + 40, y }, { x: x + 40, y: (y += 14) });
    arrows.push(
      ...arrow([...path, { x: far, y }], guard ? `[${guard}] ${message}` : message, false),
    );
    const top = y;
    for (const inner of makes) draw(inner, to, x);
    y += result === 'void' ? STEP / 2 : STEP;
    // A promise is drawn as the value that it is awaited for.
    const reply = result.replace(/^Promise<(.*)>$/, '$1');
    if (result !== 'void')
      arrows.push(
        ...arrow(
          [
            { x: far, y },
            { x: near, y },
          ],
          reply,
          true,
        ),
      );
    bars.unshift(bar(x, top));
  }

  for (const call of calls) draw(call, lifelines[0], centreOf(lifelines[0]));
  y += STEP / 2;
  bars.unshift(bar(centreOf(lifelines[0]), 36));
  const width = lifelines.length * COLUMN;
  const height = y + STEP;
  const heads = lifelines.flatMap((name, at) => {
    const head = box('class', [[row([[at === 0 ? `${name}()` : `:${name}`, BOLD]])]]);
    const x = centreOf(name);
    return [
      line(
        [
          { x, y: 0 },
          { x, y: height },
        ],
        DASHES,
        FAINT,
      ),
      moved(x - head.width / 2, 0, head.parts),
    ];
  });
  const loop = [
    element('rect', { y: 48, width, height: y - 38, fill: 'none', stroke: INK }),
    element('path', { d: 'M0,68h38l8,-8v-12', fill: 'none', stroke: INK }),
    text(6, 62, 'loop', BOLD),
    ...caption(COLUMN / 2 + 16, 64, `[${condition}]`),
  ];
  return { width, height, parts: [...heads, ...bars, ...loop, ...arrows] };
}
