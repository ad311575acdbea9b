import { expect, test } from '@jest/globals';
import { placingCommands } from '../../../src/battleslugs/match/placing-commands.js';
import { PlainView } from '../../../src/battleslugs/match/plain-view.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { WAITING_REMARK_DELAY_MS } from '../../../src/terminal/dialogue.js';
import { Theme } from '../../../src/terminal/theme.js';
import { seededGame } from '../../support/games.js';
import { Rig, watch } from '../../terminal/rig.js';

test('a slug with no room says so, and scatter names each slug that it moves', () => {
  const deal = ['N N N N', 'N N N N', 'SE SE SE SE'].map((steps) => Shape.parse(steps));
  const placement = new Placement(deal, QUICK);
  const commands = placingCommands(new Theme(0, false), placement, new Random(1));
  commands.run('C7');
  expect(commands.run('F6').at(-1)).toBe(
    'It fits nowhere, however it is turned. Type undo, or scatter.',
  );
  expect(commands.run('scatter').slice(0, 3)).toEqual([
    'To make room, the slugs from slug 2 on were laid afresh.',
    ...[1, 2].map((at) => `Slug ${at + 1} lies on ${placement.slugs[at].squares.join(', ')}.`),
  ]);
  expect(commands.run('map').join('\n')).not.toContain('To place next');
});

test('in the wait after a game, status says that it is over, and so does resign', async () => {
  const rig = new Rig();
  const game = seededGame();
  game.resign(1);
  const view = new PlainView(rig.newDialogue(), rig.theme, () => game.view());
  watch(view.waitFor(new Promise(() => undefined), 'Waiting.'));
  await rig.wait(WAITING_REMARK_DELAY_MS);
  expect(await rig.type('status\nresign\n')).toContain('The game is over.\nThe game is over.');
});

test('once the other side resigns, no line is spent on the shot that was being aimed', async () => {
  const rig = new Rig();
  const game = seededGame({ roles: ['person', 'remote'] });
  const view = new PlainView(rig.newDialogue(), rig.theme, () => game.view());
  const aimed = watch(view.aim());
  await rig.type();
  game.resign(1);
  expect(await rig.type('A1\n')).toMatch(/Ann to fire\.\nA1\s*$/);
  expect(aimed.error.message).toBe('The game is over.');
});
