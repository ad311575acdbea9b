// Turns through a hint as the full screen shows it, and checks each picture against its words.
import assert from 'node:assert/strict';
import { BoardScene } from '../../src/battleslugs/board/board-scene.js';
import { HintDisplay } from '../../src/battleslugs/puzzle/hint-display.js';
import type { PuzzleHint } from '../../src/core/battleslugs/puzzle/hint.js';
import type { Slug } from '../../src/core/battleslugs/slug.js';
import type { Square } from '../../src/core/battleslugs/square.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';
import { Theme } from '../../src/terminal/theme.js';
import { subjectsOf } from './check-nudge.js';
import { cellsIn, laysIn, nameOfLay } from './reading.js';
import type { Knowledge, Lay, Reference } from './reference.js';

/** The least room that a hint has on a screen of 80 columns. */
const AREA = { width: 76, height: 2 };
const THEME = new Theme(0, false);

const layOf = (slug: Slug, index: number): Lay => ({
  shape: index + 1,
  cells: slug.squares.map(String),
});

/** A scene that lists what is drawn on it, by the names of the squares. */
export class RecordedScene extends BoardScene {
  readonly lit: string[] = [];
  /** Under each kind of frame or mark, such as `hint` or `empty`. */
  readonly squares: Record<string, string[]> = {};
  readonly pins: Lay[] = [];
  shown: Lay | undefined;
  clashes: string[] = [];

  constructor() {
    super(QUICK);
  }

  override light(at: Square): this {
    this.lit.push(at.name);
    return this;
  }

  override frame(at: Square, kind: string): this {
    return this.mark(at, kind);
  }

  override mark(at: Square, kind: string): this {
    (this.squares[kind] ??= []).push(at.name);
    return this;
  }

  override pinned(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    assert(!slug.squares.some(clashes), 'only the placement that is shown may clash');
    this.pins.push(layOf(slug, index));
    return this;
  }

  override held(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    this.shown = layOf(slug, index);
    this.clashes = slug.squares.filter(clashes).map(String);
    return this;
  }
}

function look(display: HintDisplay): [text: string, scene: RecordedScene] {
  const [lines, scene] = [display.describe(THEME, AREA), new RecordedScene()];
  assert(lines.length <= AREA.height, `"${lines.join(' ')}" is too long`);
  display.drawOn(scene);
  return [lines.join(' '), scene];
}

function checkPage(rules: Reference, display: HintDisplay): void {
  const [text, { lit, squares, pins, shown, clashes }] = look(display);
  assert.deepEqual(laysIn(rules, text).map(nameOfLay), shown ? [nameOfLay(shown)] : []);
  for (const name of text.toLowerCase().match(/(row|column) \w\b/g) ?? []) {
    const [, line] = [...rules.lines].find(([key]) => key.toLowerCase() === name)!;
    assert(
      line.cells.every((cell) => lit.includes(cell)),
      `${name} is not lit`,
    );
  }
  const [, cell] = /(?:placements? covers?|can cover|would cover) (\w\d)/.exec(text) ?? [];
  if (cell) assert(lit.includes(cell), `${cell} is not lit`);
  const [, shape] = /shape (\d) (?:has only|fits nowhere)/i.exec(text) ?? [];
  if (shape) assert.equal(display.litShape, Number(shape) - 1);
  const [, under] = /overlap shape (\d)/.exec(text) ?? [];
  const other = pins.find((pin) => pin.shape === Number(under));
  if (under) assert(clashes.every((each) => other?.cells.includes(each)));
  assert.equal(clashes.length > 0, /would|Not counted/.test(text), text);
  const isTrial = /(Try|Then|Now) /.test(text);
  assert.deepEqual(squares.hint ?? [], isTrial ? [] : display.hint.squares.map(String));
}

/** Throws unless the nudge shows no unknown square, and each page fits and agrees with its picture. */
export function checkDisplay(rules: Reference, known: Knowledge, hint: PuzzleHint): void {
  const display = new HintDisplay(hint);
  const [nudge, { lit, squares, pins, shown }] = look(display);
  const named = subjectsOf(nudge).flatMap((name) => rules.lines.get(name)?.cells ?? cellsIn(name));
  assert.deepEqual(lit, named);
  const drawn = [...Object.values(squares).flat(), ...pins.flatMap(({ cells }) => cells)];
  assert(!shown && drawn.every((cell) => known.slug.has(cell)), 'the nudge draws too much');

  display.reveal();
  for (let page = 1; page <= display.pageCount; page++) {
    if (display.pageCount > 1)
      assert(look(display)[0].startsWith(`(${page} of ${display.pageCount})`));
    checkPage(rules, display);
    display.step(1);
  }
}
