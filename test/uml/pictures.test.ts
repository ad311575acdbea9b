import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { overlap, rectangleAt } from '../../scripts/uml/sheets/geometry.js';
import { draw } from '../../scripts/uml/sheets/graphviz.js';
import { placeLabels } from '../../scripts/uml/sheets/labels.js';
import { PLANS } from '../../scripts/uml/sheets/plans.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Throws unless a browser can show the text by itself, as it must for a README's image. */
function checkPicture(text) {
  const elements = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', (element) => elements.push(element));
  parser.write(text).close();
  if (elements[0].local !== 'svg' || elements.some(({ uri }) => uri !== SVG))
    throw new Error('It is not in the SVG namespace.');
  if (!elements[0].attributes.viewBox) throw new Error('It has no viewBox.');
  if (/href="(?!#|data:)|url\((?!#|data:)|@import/.test(text))
    throw new Error('It needs another file.');
}

const pictures = ['uml', 'docs'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.svg'))
    .map((name) => `${folder}/${name}`),
);

test.each(pictures)('%s is a stand-alone SVG document', (path) => {
  expect(() => checkPicture(readFileSync(path, 'utf8'))).not.toThrow();
});

test.each([
  ['<svg viewBox="0 0 1 1"/>', 'SVG namespace'],
  [`<svg xmlns="${SVG}"/>`, 'viewBox'],
  [`<svg xmlns="${SVG}" viewBox="0 0 1 1"><text>&nbsp;</text></svg>`, 'undefined entity'],
  [`<svg xmlns="${SVG}" viewBox="0 0 1 1"><g></svg>`, 'close tag'],
  [`<svg xmlns="${SVG}" viewBox="0 0 1 1"><image href="a.png"/></svg>`, 'another file'],
])('the check of pictures refuses %s', (text, fault) => {
  expect(() => checkPicture(text)).toThrow(fault);
});

/** In pixels, once the picture is fitted to a window. */
function smallestText(svg, width, height) {
  const [, , across, down] = /viewBox="(.*?)"/.exec(svg)[1].split(' ').map(Number);
  const sizes = Array.from(svg.matchAll(/font-size="(.*?)"/g), ([, size]) => Number(size));
  return Math.min(...sizes) * Math.min(width / across, height / down);
}

test.each(PLANS.map(({ file }) => file))(
  '%s fits itself to a window, and has no text under 10 px at 1440x900',
  (file) => {
    const svg = readFileSync(`uml/${file}`, 'utf8');
    expect(svg).not.toMatch(/<svg [^>]* (width|height)=/);
    const smallest = smallestText(svg, 1440, 900);
    expect(smallest).toBeGreaterThanOrEqual(10);
    expect(smallest).toBeLessThan(20);
  },
);

test('no sheet is written in TypeScript', () => {
  const typeScript =
    /[|?]|&amp;|=&gt;|\[\]|\{ |\.\.\.\w|: (\[|'|(string|number|boolean)\b)|\b(void|undefined|typeof|keyof|readonly|Readonly\w*|constructor)\b/;
  const lines = pictures
    .filter((path) => path.startsWith('uml/'))
    .flatMap((path) => readFileSync(path, 'utf8').match(/(?<=>)[^<]+(?=<\/text>)/g));
  expect(lines).toContain('− players: Player [2] {readOnly}');
  expect(lines.filter((line) => typeScript.test(line))).toEqual([]);
});

test('a new sheet is a stand-alone document, whose every text is held to its width', () => {
  const svg = draw('A <sheet>', ['a -> b [endlabel="parts\n0, 3..5"]']);
  checkPicture(svg);
  expect(svg.match(/<text [^>]*textLength="[1-9]/g)).toHaveLength(svg.match(/<text /g).length);
  expect(svg).toContain('>0, 3..5<');
});

test('a sheet whose boxes lie on each other is refused', () => {
  expect(() => draw('Heap', ['layout=nop; one [pos="0,0"]; two [pos="5,5"]'])).toThrow(
    'one lies on two',
  );
});

test('no label lies on a box or on another label, wherever the arrows end', () => {
  const boxes = [rectangleAt([0, 0], 200, 200), rectangleAt([220, 0], 200, 200)];
  const arrow = fc.record({
    y: fc.integer({ min: -100, max: 100 }),
    width: fc.integer({ min: 5, max: 60 }),
    x: fc.constantFrom(-100, 320),
  });
  fc.assert(
    fc.property(fc.array(arrow, { minLength: 1, maxLength: 5 }), (arrows) => {
      const lines = arrows.map(({ x, y, width }) => ({
        tip: [x, y],
        path: [[x, y]],
        label: { text: '1', width, height: 13 },
      }));
      const all = [...boxes, ...placeLabels(lines, boxes)];
      expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a label with no room is an error, not a label on a box', () => {
  const line = { tip: [0, 0], path: [], label: { text: '0..1', width: 20, height: 13 } };
  expect(() => placeLabels([line], [rectangleAt([0, 0], 900, 900)])).toThrow('no room');
});
