import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Solver } from '../../src/core/trekwars/solver.js';
import { findMission } from '../../src/trekwars/missions.js';
import { commandsFor } from '../../src/trekwars/wording/phrases.js';
import { newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';
import { scenarioFile } from '../support/scenario.js';

const play = (input, ...args) => run(['trekwars', 'play', ...args], { input });
const AT_PAR = ['attack Patch', ...Array(5).fill('auto')];
const SLOWLY = ['attack Patch', 'pass', ...Array(6).fill('auto')];

describe('playing in words', () => {
  test('each listed solution wins its mission at par', async () => {
    const { missions } = JSON.parse((await run(['trekwars', 'missions', '--json'])).out);
    expect(missions.length).toBeGreaterThanOrEqual(6);
    for (const mission of missions) {
      expect(Object.keys(mission)).toEqual(['id', 'name', 'par', 'solution']);
      const { status, lines } = await play(mission.solution, mission.id);
      expect([status, lines[0]]).toEqual([0, `Trek Wars: ${mission.name}`]);
      expect(lines).toContain(`Par: ${mission.par}`);
      expect(lines).toContain(`Mission won in ${mission.par} rounds.`);
    }
  });

  test('a lost mission ends a script, and says why it was lost', async () => {
    const auto = Array(30).fill('auto');
    expect((await play(auto)).out).toMatch(/\nMission lost\.\nTime ran out after 5 rounds\.\n$/);
    expect(await play(auto, 'by a thread')).toMatchObject({
      status: 0,
      out: expect.stringMatching(/\nMission lost\.\nNo ship of ours is left\.\n$/),
    });
  });

  test('a person who loses can ask how far to undo, and then win', async () => {
    const program = launch(['trekwars', 'play', '1', '--plain']).type('auto\n'.repeat(10));
    await program.sees('Mission lost.\nTime ran out after 5 rounds.\nType undo');
    await program.type('pass\nhint\n').sees(/The mission is over\.[^]*Hint: undo \d+ orders\./);
    await program.type('undo 99\n', AT_PAR.join('\n'), '\n').sees('Took back 10 orders.');
    expect([await program.exit, program.text]).toEqual([0, expect.stringContaining('That is par')]);
  });

  test('each turn lists what every order would do, and what the others will', async () => {
    const { out } = await play(['hold', 'quit'], 'stand-fast');
    expect(out.slice(out.indexOf('Round 1'))).toMatchInlineSnapshot(`
     "Round 1 of 7. Orders for Resolute, health 100:
       attack Talon: will torpedo Talon for 20, down to 30; torpedoes left: 9
       attack Kestrel: will torpedo Kestrel for 20, down to 30; torpedoes left: 9
       auto: attack Talon
       Then it will move to (-12, 1).
     At their next turns, if your ships only pass:
       Kestrel will hit Resolute for 5, down to 95.
       Talon will hit Resolute for 5, down to 90.
     Resolute will hold at (-11, 2), and not heal.
     At their next turns, if your ships only pass:
       Kestrel will hit Resolute for 5, down to 95.
       Talon will hit Resolute for 5, down to 90.
     Now attack, pass or auto. Undo lets it move.
     "
    `);
  });

  test('a refused order costs no turn, and status shows every ship', async () => {
    const input = ['attack Lantern', 'hold', 'attack patch', 'attack Patch', 'status', 'quit'];
    const { status, lines } = await play(input);
    expect(status).toBe(0);
    expect(lines).toEqual(
      expect.arrayContaining([
        'Cannot attack Lantern: it is on our side.',
        'Cannot attack Patch: it is destroyed.',
        'Resolute: Battleship, us, at (-5, -2), health 100 of 100, torpedoes 9, holding.',
        'Lantern: Cruiser, us, at (7, -5), health 50 of 50.',
        'Patch: destroyed.',
      ]),
    );
  });

  test('undo takes back a hold, an order or several, and hints allow for a hold', async () => {
    const input = 'undo,hold,hint,undo,pass,pass,pass,undo,hold,undo 2,undo 0,undo x,quit';
    const { lines } = await play(input.split(','));
    expect(lines.filter((line) => /^(Took|There|Hint|Type it)/.test(line))).toEqual([
      'There is no order to take back.',
      'Hint: undo, then attack Patch. You can win in round 3.',
      'Took back the hold.',
      'Took back 1 order.',
      'Took back 2 orders.',
      ...Array(2).fill('Type it like this: undo, or undo 3'),
    ]);
    const held = await play(['hint', 'hold', 'hint', 'quit'], 'stand-fast');
    expect(held.out).toMatch(/Hint: hold, then attack Talon\.[^]*Hint: attack Talon\./);
  });

  test("again repeats a ship's last order with its hold, and a refused one changes nothing", async () => {
    const input = 'again,hold,attack Talon,again,again,again,pass,again,quit'.split(',');
    const { lines } = await play(input, 'stand-fast');
    expect(lines.filter((line) => /^(Resolute (has|torp|holds|moves)|Cannot)/.test(line))).toEqual([
      'Resolute has no order to repeat yet.',
      ...[30, 11, 0].flatMap((health) => [
        expect.stringMatching(`torpedoes Talon .* down to ${health}`),
        'Resolute holds its position.',
      ]),
      'Cannot attack Talon: it is destroyed.',
      ...Array(2).fill(expect.stringMatching('Resolute moves')),
    ]);
  });

  test('at a terminal the missions are listed, and the player names one', async () => {
    const home = newFolder();
    await run(['trekwars', 'play'], { home, input: AT_PAR });
    const program = launch(['trekwars', 'play', '--plain'], { home });
    await program.sees(/First Command +3 +3 [^]*Type a mission's number or name/);
    await program.type('9\n').sees('There is no mission "9".');
    await program.type('Stand Fast\n').sees('Round 1 of 7');
    expect(await program.type('quit\n').exit).toBe(0);
  });

  test('each command line that Trek Wars prints can be run as it stands', async () => {
    const [, list] = /"battleslugs (.*?)"/.exec((await play([], 'nowhere')).err);
    const [, start] = /: battleslugs (.*) ID\n$/.exec((await run(list.split(' '))).out);
    const { status, out } = await run([...start.split(' '), 'lifeline'], { input: ['quit'] });
    expect([status, out]).toEqual([0, expect.stringMatching(/^Trek Wars: Lifeline/)]);
  });

  test('input that ends in mid-mission is an error', async () => {
    expect(await play(['pass'])).toMatchObject({ status: 1, err: expect.stringMatching(/ended/) });
  });
});

describe('a scenario file of your own', () => {
  const foes = (...names) => names.map((name, at) => [name, 'battleship', 'them', 20 + at, 0]);
  const ours = ['Me', 'cruiser', 'us', 0, 0];

  test.each([
    ['ADA', 'Me hits ADA for'],
    ['Ada', 'Me hits Ada for'],
    ['"red   OCTOBER"', 'Me hits Red October for'],
    ['ame\u0301', 'Me hits Amélie for'],
    ['ada', '"ada" could be Ada or ADA. Type the whole name.'],
    ['Zed\x1b', 'No ship is called "Zed?". Type status for the list.'],
  ])('the target %p is found, or the trouble named', async (typed, answer) => {
    const path = scenarioFile(2, ours, ...foes('Ada', 'ADA', 'Red October', 'Amélie'));
    expect((await play([`attack ${typed}`, 'quit'], path)).out).toContain(answer);
  });

  test('a small scenario gets a par, and one that cannot be won says so', async () => {
    const path = scenarioFile(2, ['Me', 'corvette', 'us', 0, 0], ...foes('Ada'));
    const { out } = await play(['attack Ada', 'pass'], path);
    expect(out).toMatch(/\nPar: 1\n[^]*will convert Ada[^]*\nMission won in 1 round\.\n/);
    const hopeless = await play(['hint', 'quit'], scenarioFile(2, ours, ...foes('Ada')));
    expect(hopeless.out.match(/No orders can win this battle/g)).toHaveLength(2);
  });

  test('a scenario too large to solve is played with no par or hint', async () => {
    const wrecks = Array.from({ length: 14 }, (_, at) => [`R${at}`, 'repair', 'chaotic', 90, at]);
    const path = scenarioFile(
      1,
      ['Me', 'battleship', 'us', 0, 0],
      ['V', 'corvette', 'them', 1, 0],
      ...wrecks,
    );
    const { out } = await play(['hint', 'attack V'], path);
    expect(out.match(/too large to solve, so there is no par or hint/g)).toHaveLength(2);
    expect(out).toMatch(/ {2}and 3 more\n[^]*Mission won in 1 round\.\nWell fought\./);
  });

  test('a lone repair ship is told what it would mend', async () => {
    const path = scenarioFile(2, ['Foe', 'cruiser', 'them', 1, 0], ['Me', 'repair', 'us', 0, 0]);
    expect((await play(['quit'], path)).out).toContain('attack Me: will repair itself by 5\n');
    const alone = scenarioFile(1, ['Me', 'repair', 'us', 0, 0]);
    expect((await play(['help', 'quit'], alone)).out).toMatch(/auto: pass[^]*attack NAME/);
  });

  test.each([
    [['nowhere'], 'nowhere: there is no such mission or file.'],
    [[scenarioFile(1, ...foes('Ada'))], 'it has no ship to command'],
    [['--json'], 'it has no --json'],
  ])('what cannot be played is refused with its cause (%#)', async (args, message) => {
    const err = expect.stringContaining(message);
    expect(await play([], ...args)).toMatchObject({ status: 1, out: '', err });
  });
});

describe('bests', () => {
  const homeWith = (fixture) => {
    const home = newFolder();
    copyFileSync(`test/fixtures/${fixture}`, join(home, 'trek-wars.json'));
    return home;
  };
  const solutionOf = (id) =>
    new Solver(findMission(id).scenario, Infinity).solve().orders.flatMap(commandsFor);

  test('a win after a hint is stored as helped, beside the bests of the second release', async () => {
    const home = homeWith('trek-wars-v1.json');
    for (const id of ['first-command', 'turncoats']) {
      const input = ['hint', ...solutionOf(id)];
      const { out } = await run(['trekwars', 'play', id], { home, input });
      expect(out).toMatch(/sooner\.\nYou took a hint, so this win counts as helped\.\n$/);
    }
    expect(readFileSync(join(home, 'trek-wars.json'), 'utf8')).toBe(
      readFileSync('test/fixtures/trek-wars-helped.json', 'utf8'),
    );
  });

  test('a helped best is shown until it is matched without a hint', async () => {
    const home = homeWith('trek-wars-helped.json');
    const list = async () => (await run(['trekwars', 'missions'], { home })).out;
    expect(await list()).toMatch(/First Command +3 +3 +choosing[^]*Turncoats +5 +5 helped /);
    await run(['trekwars', 'play', '3'], { home, input: solutionOf('turncoats') });
    expect(await list()).toMatch(/Turncoats +5 +5 +conversion/);
  });

  test('a quicker win with a hint does not replace a best without one', async () => {
    const home = newFolder();
    const win = async (input) => (await run(['trekwars', 'play'], { home, input })).out;
    await win(SLOWLY);
    expect(await win(['hint', ...AT_PAR])).not.toContain('new best');
    expect(await win(['quit'])).toContain('Your best: 4, 3 helped\n');
  });

  test('a damaged file is named at the start and at the win', async () => {
    const home = newFolder();
    writeFileSync(join(home, 'trek-wars.json'), '{"bests":{"lifeline":9,}}');
    const { out, err } = await run(['trekwars', 'play'], { home, input: AT_PAR });
    expect(err).toMatch(/^battleslugs: .*trek-wars\.json: .*not JSON.*\n$/);
    expect(out).toContain('Your best could not be saved: trek-wars.json: ');
  });

  test('the fewest rounds of each mission are kept, and listed', async () => {
    const home = newFolder();
    const win = async (input) => (await run(['trekwars', 'play'], { home, input })).out;
    expect(await win(SLOWLY)).toMatch(/won in 4 rounds\.\nPar is 3, so it can be won sooner\.\n$/);
    expect(await win(AT_PAR)).toMatch(/Your best: 4[^]*A new best: it was 4\./);
    expect(await win(SLOWLY)).not.toContain('new best');
    const { out } = await run(['trekwars', 'missions'], { home });
    expect(out).toMatch(
      /1 +first-command +First Command +3 +3 .*\n2 +stand-fast +Stand Fast +6 +- /,
    );
  });
});
