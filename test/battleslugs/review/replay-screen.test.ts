import { beforeAll, expect, test } from '@jest/globals';
import { matchReplayScreen, reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import { describeLuckyHit } from '../../../src/battleslugs/review/review-words.js';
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
import { freeHunt } from '../../support/hunts.js';
import { launch, run } from '../../support/run.js';
import { finishedHunt, finishedMatch, placedMatch, resigned, store } from '../../support/saves.js';
import { inBattle, scoresOn, shoot, SLUG_HEAD, tileOn } from '../../support/screens.js';

const home = newFolder();
beforeAll(() => run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...ANN_WINS] }));

test('the replay opens before its analysis, and steps both ways with both boards open', async () => {
  const replay = launch(['replay'], { home });
  await replay.sees('Shot 1 of 49');
  expect(replay.system.stdout.text).toContain('Analysing');
  expect([tileOn(replay, 0, BOBS_SLUGS[5]), tileOn(replay, 1, ANNS_SLUGS[0])]).toEqual([
    '••',
    '••',
  ]);
  await replay.type(KEY.left, KEY.right, KEY.down, KEY.down, KEY.up, 'x').sees('Shot 12 of 49');
  const screen = await replay.sees('Worst: #');
  expect(screen).toMatch(/Bob fires at \w+: miss\.\s+Chance \S+; \w+ was /);
  expect(screen).toMatch(/accuracy \d+%, luck \+\d+ hits.*accuracy \d+%, luck -\d+ hits/);
  expect(screen).toMatch(/Ann led .*████\n.*─◆─.*\n +Bob led$/m);

  const worst = replay.lines.find((line) => line.includes('Worst: #')).match(/\d+/g);
  expect(worst.length).toBeGreaterThan(2);
  await replay.type(KEY.end).sees('Shot 49 of 49');
  for (const number of worst) {
    const text = await replay.type('w').sees(`Shot ${number} of 49`);
    // Ann only hits, and Bob only misses.
    expect(/One of the worst|lucky/.exec(text)[0]).toBe(number % 2 ? 'lucky' : 'One of the worst');
  }

  await replay.type(KEY.home, 'o', KEY.right).sees(/Shot 3 of 49, one side only\. Ann fires/);
  await replay.type('o').sees(/Shot 2 of 49, one side only\. Bob fires/);
  await replay.type(KEY.down).sees('Shot 22 of 49');
  await replay.type('w').sees(/Bob fires at[^]*One of the worst/);
  await replay.type('o').loses('only');
  await replay.type('v').loses(SLUG_HEAD);
  await replay.type('?').sees('old hit');
  await replay.type('x').sees('Worst: #');

  await replay.type(KEY.end, KEY.left, KEY.left, ' ').sees('Space pause');
  await replay.sees(/Shot 49 of 49[^]*Space play/);
  await replay.type(KEY.enter).sees(/Shot \d of 49[^]*Space pause/);
  await replay.type(KEY.home, '?').sees('Luck is the hits made');
  expect(await replay.quit()).toBe(0);
});

test('the win screen offers the replay, and Esc comes back to it', async () => {
  const game = await inBattle(['--rules', 'streak'], { columns: 120, rows: 30 });
  expect(scoresOn(await game.type(shoot(BOBS_SLUGS)).sees('Ann wins!'))[1]).toBe('0 0 0.0%');
  await game.type('ww').sees('Shot 1 of 25');
  expect(
    await game.sees(
      /Chance 10%; best was C3 at 23%\. A lucky hit, against the odds\.\n.*Lucky: #\d/,
    ),
  ).toContain('no shots');
  expect(game.text).not.toContain('O one side');
  await game.type(KEY.escape).sees('R rematch');
  await game.quit();
  expect(game.text.match(/Ann wins!/g)).toHaveLength(1);
  expect(game.text).toContain('To review the game: battleslugs replay');
});

test('before any analysis there is no worst shot to jump to, and no chance to show', () => {
  const game = finishedMatch();
  const screen = matchReplayScreen(new Theme(0, false), game.outcome(), reviewOfMatch(game));
  const stage = { width: 80, height: 24 };
  screen.press({ name: 'w' }, stage);
  const text = screen.draw(stage).join('\n');
  expect(text).toContain('Shot 1 of 29');
  expect(text).not.toContain('Chance');
});

test('between wide boards, the chart of who led points to the leader and marks the shot', () => {
  const game = finishedMatch({ winner: 1 });
  const screen = matchReplayScreen(new Theme(0, false), game.outcome(), reviewOfMatch(game));
  const stage = { width: 80, height: 24 };
  const chart = () =>
    screen
      .draw(stage)
      .slice(0, 18)
      .map((line) => line.slice(34, 46).trim());
  expect(chart().slice(0, 3)).toEqual(['Who led', '', '◆▌']);
  screen.press({ name: 'end' }, stage);
  expect([chart()[2], chart().at(-1)]).toEqual(['│▌', '◆█████']);
});

test('a hunt has only one side to step through', async () => {
  const hunted = newFolder();
  store(hunted, finishedHunt({ misses: 3 }));
  const replay = launch(['replay'], { home: hunted });
  expect(await replay.type('o', KEY.right).sees('Shot 2 of 18.')).not.toContain('one side');
  expect(await replay.type('?').sees('Accuracy is')).not.toContain("only one player's");
  await replay.quit();
});

test('a game with no mistake says so', async () => {
  const [perfect, game] = [newFolder(), freeHunt(5)];
  while (!game.isOver) game.fire(game.oddsAfter(game.shots).best);
  store(perfect, game);
  const replay = launch(['replay'], { home: perfect });
  expect(await replay.sees('No mistakes.')).not.toContain('Worst: #');
  await replay.quit();
});

test('a game with no shot has a result, and nothing to replay', async () => {
  const empty = newFolder();
  store(empty, resigned(placedMatch()));
  const replay = launch(['replay'], { home: empty });
  expect(await replay.sees('No shot was fired.')).toContain('Ann resigned.');
  await replay.quit();
});

test('a lucky hit is against the odds only if it was less likely than a miss', () => {
  expect([0.49, 0.5].map((chance) => describeLuckyHit({ chance }))).toEqual([
    'A lucky hit, against the odds.',
    'A little lucky.',
  ]);
});
