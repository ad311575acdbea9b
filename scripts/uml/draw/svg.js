/** Every letter of Courier is 0.6 of its size wide, so no font has to be measured. */
export const LETTER = 7.2;
export const LINE = 15;
export const INK = '#0b1220';
export const FAINT = '#414b5c';
export const PAPER = '#ffffff';

const MARGIN = 20;
const HEADING = 36;

function escape(content) {
  return content.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function round(value) {
  return Math.round(value * 10) / 10;
}

export function element(tag, attributes, content) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? round(value) : value}"`)
    .join('');
  return content === undefined ? `<${tag}${written}/>` : `<${tag}${written}>${content}</${tag}>`;
}

/** `content` is a string, or a list of `[string, attributes]` runs. */
export function text(x, y, content, attributes = {}) {
  const runs = typeof content === 'string' ? [[content]] : content;
  const written = runs
    .filter(([run]) => run !== '')
    .map(([run, style]) => (style ? element('tspan', style, escape(run)) : escape(run)));
  return element('text', { x, y, ...attributes }, written.join(''));
}

export function pointList(points) {
  return points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ');
}

export function moved(x, y, parts) {
  const transform = `translate(${pointList([{ x, y }])})`;
  return element('g', { transform }, `\n${parts.join('\n')}\n`);
}

/** The sheet brings its own paper, so that it reads the same on a dark page. */
export function sheet(title, figure) {
  const width = Math.ceil(Math.max(figure.width, title.length * LETTER * 1.5)) + 2 * MARGIN;
  const height = Math.ceil(figure.height) + HEADING + 2 * MARGIN;
  const parts = [
    element('title', {}, escape(title)),
    element('rect', { width, height, rx: 8, fill: PAPER }),
    text(MARGIN, MARGIN + 14, title, { 'font-size': 18, 'font-weight': 'bold' }),
    moved(MARGIN, MARGIN + HEADING, figure.parts),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': "Courier, 'Courier New', monospace",
    'font-size': 12,
    fill: INK,
    'xml:space': 'preserve',
  };
  return `${element('svg', attributes, `\n${parts.join('\n')}\n`)}\n`;
}
