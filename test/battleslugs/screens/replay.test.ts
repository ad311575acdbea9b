import { beforeAll, expect, test } from '@jest/globals';
import { Review } from '../../../src/battleslugs/play/review.js';
import { GameStore } from '../../../src/battleslugs/saves/game-store.js';
import { ReplayScreen } from '../../../src/battleslugs/screens/replay-screen.js';
import { Theme } from '../../../src/terminal/theme.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import {
  ANN_AND_BOB,
  ANN_WINS,
  ANNS_SLUGS,
  BOBS_SLUGS,
  BOTH_SCATTER,
} from '../../support/games.js';
import { launch, run } from '../../support/run.js';
import { cellOn, inBattle, shoot, SLUG_HEAD } from '../../support/screens.js';

const home = newFolder();
beforeAll(() => run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...ANN_WINS] }));

test('the replay opens before its analysis, and steps both ways with both boards open', async () => {
  const replay = launch(['replay'], { home });
  await replay.sees('Shot 1 of 49');
  expect(replay.system.stdout.text).toContain('Analysing');
  expect([cellOn(replay, 0, BOBS_SLUGS[5]), cellOn(replay, 1, ANNS_SLUGS[0])]).toEqual([
    ' @2',
    ' @1',
  ]);
  await replay.type(KEY.left, KEY.right, KEY.down, KEY.down, KEY.up, 'x').sees('Shot 12 of 49');
  const screen = await replay.sees(/Ann wins! {2}Shot/);
  expect(screen).toMatch(/Bob fires at \w+: miss\.\n Chance [\d.]+%; best was \w+ at [\d.]+%\./);
  expect(screen).toMatch(
    /accuracy [\d.]+%, luck \+[\d.]+ hits.*accuracy [\d.]+%, luck -[\d.]+ hits/,
  );
  expect(screen).toMatch(/▁.*▇█ +▁+│▁+$/m);
  expect(screen).toContain('◆');

  const worst = /Worst shots: (.*?) +Worst shots: (.*)/
    .exec(screen)
    .slice(1)
    .join(', ')
    .split(', ');
  expect(worst).toHaveLength(6);
  await replay.type(KEY.end).sees('Shot 49 of 49');
  for (const number of worst) {
    expect(await replay.type('w').sees(`Shot ${number} of 49`)).toContain(
      'One of the three worst.',
    );
  }
  await replay.type('v').loses(SLUG_HEAD);

  await replay.type(KEY.end, KEY.left, ' ').sees('Space pause');
  await replay.sees(/Shot 49 of 49[^]*Space play/);
  await replay.type(KEY.enter).sees(/Shot \d of 49[^]*Space pause/);
  await replay.type(KEY.home, '?').sees('Luck is the hits made');
  expect(await replay.quit()).toBe(0);
});

test('the win screen offers the replay, and Esc comes back to it', async () => {
  const game = await inBattle(['--rules', 'streak']);
  expect(await game.type(shoot(BOBS_SLUGS)).sees('Ann wins!')).toContain(
    'Bob: 0 shots, 0 hits, 0.0%',
  );
  await game.type('ww').sees('Shot 1 of 25');
  expect(await game.sees('Worst shots: none')).toContain('accuracy 0.0%, luck +0.0 hits');
  await game.type(KEY.escape).sees('R rematch');
  await game.quit();
  expect(game.text.match(/Ann wins!/g)).toHaveLength(1);
  expect(game.text).toContain('To review the game: battleslugs replay');
});

test('before any analysis there is no worst shot to jump to, and no chance to show', () => {
  const { game } = new GameStore(home).latestFinished(() => undefined);
  const screen = new ReplayScreen(new Theme(0, false), new Review(game));
  const stage = { width: 80, height: 24 };
  screen.press({ name: 'w' }, stage);
  const text = screen.draw(stage).join('\n');
  expect(text).toContain('Shot 1 of 49');
  expect(text).not.toContain('Chance');
});
