import { expect, test } from '@jest/globals';
import { PlainTarget } from '../../../src/battleslugs/board/plain-target.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { Theme } from '../../../src/terminal/theme.js';

test('while a remote player is still placing, their open shapes cannot be read', () => {
  const target = new PlainTarget(new Theme(0, false), { shots: new ShotLog(QUICK) }, 'The shapes');
  const [shapes, shape] = target.lookingCommands();
  const reason = 'The shapes are shown once the battle starts.';
  expect(shapes.run()).toEqual([reason]);
  expect(() => shape.run('1')).toThrow(reason);
});
