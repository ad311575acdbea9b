import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { newFolder } from '../support/fake-system.js';
import { savesIn } from '../support/games.js';
import { run } from '../support/run.js';

// Recorded from the first release. A seed must go on giving these very games, except
// that hard may aim better.
const GAMES = JSON.parse(readFileSync(new URL('../fixtures/seeded-games.json', import.meta.url)));

test.each(GAMES)('$command is the game that the first release played', async (recorded) => {
  const { command, boards, lines } = recorded;
  const placing = command.includes('Bob') ? 2 : 1;
  const typed = lines.flatMap((line) => /^(?:Ann|Bob) fires at (\w+)/.exec(line)?.[1] ?? []);
  const home = newFolder();
  const isHard = command.includes('hard');
  const input = [...Array(placing).fill('scatter\nready'), ...(isHard ? typed.slice(0, 1) : typed)];
  const played = await run(command.split(' '), { home, input });
  const { players } = JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));
  expect(players.map(({ slugs }) => slugs)).toEqual(boards);
  if (isHard) return;
  expect(played.lines.filter((line) => / fires at | wins!$|%$/.test(line))).toEqual(lines);
});
