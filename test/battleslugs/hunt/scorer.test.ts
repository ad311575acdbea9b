import { expect, jest, test } from '@jest/globals';
import { Scorer } from '../../../src/battleslugs/hunt/scorer.js';
import { Lifetime } from '../../../src/terminal/lifetime.js';
import { clock } from '../../support/clock.js';
import { FakeSystem } from '../../support/fake-system.js';
import { freeHunt } from '../../support/hunts.js';

// If the thread fails, par is worked out here instead, so no screen shows that anything is wrong.
test('par comes from the thread, and is never worked out between keys', async () => {
  const onThisThread = jest.spyOn(Scorer.prototype, 'parNow');
  const game = freeHunt(5);
  await new Promise(
    (resolve) => new Scorer(game, new Lifetime(new FakeSystem([]), clock), resolve),
  );
  expect([game.par, onThisThread.mock.calls]).toEqual([23, []]);
});
