import { expect, test } from '@jest/globals';
import { Point } from '../../src/core/point.js';
import { PressGuard } from '../../src/terminal/press-guard.js';
import { ManualClock } from '../support/manual-clock.js';

const [MENU, FORM, BOARD] = [{}, {}, {}];
const TARGETS = {
  menu: { screen: MENU },
  form: { screen: FORM },
  help: { screen: MENU, page: 'help' },
  mark: { screen: BOARD },
  pin: { screen: BOARD, isSingle: true },
  fire: { screen: BOARD, isIrreversible: true },
  nothing: { screen: BOARD, isUnbound: true },
};

/** `click@3,1` is a click at that place. `focus@3,1` is one that brings the window to the front. */
function keyOf(text) {
  const [name, x, y] = text.split(/[@,]/);
  if (!x) return { name };
  const at = new Point(Number(x), Number(y));
  return { name: 'click', at, pressedAt: at, bringsFocus: name === 'focus' };
}

/**
 * The verdicts on a script of `key:target` presses and pauses in milliseconds. Every press has
 * arrived before any is judged, and a press that is told to wait is judged again.
 */
function verdicts(script) {
  const clock = new ManualClock();
  const guard = new PressGuard(clock);
  const presses = script.split(' ').flatMap((step) => {
    const [key, target] = step.split(':');
    if (target) return [[guard.time(keyOf(key)), TARGETS[target]]];
    clock.advance(Number(step));
    return [];
  });
  const judge = ([press, target]) => {
    const verdict = guard.judge(press, target);
    return verdict === 'wait' ? `wait and ${guard.judge(press, target)}` : verdict;
  };
  return presses.map(judge).join(', ');
}

const check = (_name, script, expected) => expect(verdicts(script)).toBe(expected);

test.each([
  ['the first press', 'return:fire', 'act'],
  ['a repeat on one page', 'up:menu up:menu up:menu', 'act, act, act'],
  ['a second Enter', 'return:menu 300 return:form', 'act, wait and act'],
  ['the quickest second Enter', 'return:menu 120 return:form', 'act, wait and act'],
  ['a late second Enter', 'return:menu 750 return:form', 'act, act'],
  ['Enter twice, with more typed', 'return:menu 300 return:form x:form', 'act, act, act'],
  ['a square typed ahead', 'return:menu b:mark 7:mark return:fire', 'act, act, act, act'],
  ['a key after one that did nothing', 'x:nothing return:mark', 'act, act'],
  ['Enter after a click', 'click@5,5:pin return:fire', 'act, act'],
  ['a click after Enter', 'return:pin click@5,5:fire', 'act, act'],
  ['two clicks on a mark', 'click@5,5:mark click@5,5:mark', 'act, act'],
  ['a second click after a while', 'click@5,5:menu 400 click@5,5:form', 'act, act'],
  ['a quick click elsewhere', 'click@5,5:pin click@10,5:fire', 'act, act'],
  ['a quick shot at the next square', 'click@5,5:fire click@7,5:fire', 'act, act'],
  ['a shot at the square below', 'click@5,5:fire 400 click@5,6:fire', 'act, act'],
  ['a focusing click that can be undone', 'focus@5,5:mark', 'act'],
])('what was meant acts: %s', check);

test.each([
  ['Enter twice', 'return:fire 749 return:fire', 'act, hold back'],
  ['Enter twice, after a pause', 'return:fire 750 return:fire', 'act, act'],
  ['Enter and Space', 'return:menu 500 space:fire', 'act, hold back'],
  ['a letter twice', 'z:fire 500 z:fire', 'act, hold back'],
  ['two letters', 'z:fire w:fire', 'act, act'],
  ['a slow double click', 'click@5,5:pin 749 click@9,5:fire', 'act, hold back'],
  ['a focusing click', 'focus@5,5:fire 400 click@5,5:fire', 'hold back, act'],
  ['typing meant for another screen', 'b:nothing 749 return:fire', 'act, hold back'],
  ['the same, after a pause', 'b:nothing 750 return:fire', 'act, act'],
  ['a hasty second try', 'z:fire 500 z:fire 399 z:fire', 'act, hold back, hold back'],
  ['a second try', 'z:fire 500 z:fire 400 z:fire', 'act, hold back, wait and act'],
  [
    'a repeat of a second try',
    'z:fire z:fire 500 z:fire 500 z:fire',
    'act, hold back, act, hold back',
  ],
  ['a repeat after the mouse moved', 'z:fire 500 hover:fire z:fire', 'act, act, hold back'],
  ['a pause while the mouse moved', 'z:fire 700 hover:fire 50 z:fire', 'act, act, act'],
])('an irreversible press is held back only if it may be an accident: %s', check);

test.each([
  ['a new screen', 'return:menu 660 return:form 119 return:form', 'act, ignore, ignore'],
  ['a new page', '?:menu 250 ?:help 30 ?:help', 'act, ignore, ignore'],
  ['a single action', 'return:pin 500 return:pin 30 return:pin', 'act, ignore, ignore'],
  ['a screen that the mouse moved on', 'x:menu hover:form 30 x:form', 'act, act, ignore'],
  ['a late repeat', 'x:menu x:form 399 x:form', 'act, ignore, ignore'],
  ['but not once it is let go', 'x:menu x:form 400 x:form', 'act, ignore, wait and act'],
  ['a shot', 'z:fire 660 z:fire 30 z:fire', 'act, hold back, hold back'],
  ['a second try', 'z:fire z:fire 660 z:fire 30 z:fire', 'act, hold back, ignore, hold back'],
])('a held key stops at %s', check);

test.each([
  ['on a new screen', 'click@5,5:menu 399 click@9,5:form', 'act, ignore'],
  ['when it slips from a pin to a shot', 'click@5,5:pin 100 click@6,5:fire', 'act, ignore'],
  ['when it slips between shots', 'click@5,5:fire 100 click@6,6:fire', 'act, ignore'],
  ['when it brings the focus', 'focus@5,5:fire 100 click@5,5:fire', 'hold back, ignore'],
])('a double click does one thing %s', check);

test.each([
  ['y and Enter', 'y:menu return:fire', 'act, ignore'],
  ['yes and Enter', 'y:menu e:mark s:mark return:fire', 'act, act, ignore, ignore'],
  ['but not after a pause', 'y:menu 750 return:fire', 'act, act'],
  ['nor a square after it', 'y:menu e:mark 5:mark return:fire', 'act, act, act, act'],
  ['nor an S after it', 'y:menu s:mark return:fire', 'act, act, act'],
  ['nor a word that ends in Y', 's:menu y:menu return:menu', 'act, act, act'],
  ['nor a search for Yes', 'y:menu e:menu s:menu return:menu', 'act, act, act, act'],
])('a typed yes answers one question: %s', check);

test('the pause before a click ends when its button goes down', () => {
  const clock = new ManualClock();
  const guard = new PressGuard(clock);
  expect(guard.time(keyOf('x'))).toMatchObject({ pauseMs: Infinity, isHasty: false });
  clock.advance(2100);
  expect(guard.time({ ...keyOf('click@5,5'), heldMs: 2000 }).pauseMs).toBe(100);
});

test.each([
  ['x', 'act'],
  ['return', 'hold back'],
])(
  'after %s was timed but reached no screen, a quick shot gets the verdict %s',
  (name, verdict) => {
    const clock = new ManualClock();
    const guard = new PressGuard(clock);
    guard.time({ name });
    clock.advance(500);
    expect(guard.judge(guard.time({ name: 'return' }), TARGETS.fire)).toBe(verdict);
  },
);

test('moving the mouse is always hasty, so that it dismisses no notice', () => {
  expect(new PressGuard(new ManualClock()).time({ name: 'hover' }).isHasty).toBe(true);
});
