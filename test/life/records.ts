// Holds what the program says of a player's records against the ledger.
import { FakeSystem } from '../support/fake-system.js';
import { check, checkEqual } from './claims.js';
import {
  bestOverPar,
  dailyFigures,
  isUnaided,
  matchResults,
  overPar,
  pars,
  runTo,
  secondsRange,
  squaresIn,
  tally,
  unaidedGames,
  wasMetBefore,
} from './figures.js';
import { startProgram } from './program.js';

const AGAINST_PAR = String.raw`(\d+ (?:under|over)|level with) par`;
const TIME = String.raw`((?:\d+ min )?\d+) s\b`;
const toNumber = (words) => (parseInt(words) || 0) * (words.includes('under') ? -1 : 1);
const toSeconds = (time) => time.split(' min ').reduce((sum, part) => sum * 60 + Number(part), 0);

function checkSeconds(promise, seconds, [least, most], where) {
  const isTrue = most === null ? seconds === null : seconds >= least && seconds <= most;
  check(promise, isTrue, () => `Shown: ${seconds} s\nTruth: ${least} to ${most} s\n${where}`);
}

/**
 * Two tries at one board are put in order by the clock if neither could see the other's save. That is so
 * if their names were joined only later, a disk had failed, or one is a copy of the other. For a copy
 * that was made after a failure, no save says when the two parted.
 */
function isOrderUnknown(world, ledger, kind, name) {
  const games = ledger.soloGames(kind, name);
  const areApart = (one, other) =>
    one.seats[0].player !== other.seats[0].player || one.wasUnsaved || one.isCopy;
  const isUnknown = (one, other) =>
    world.wasClockPutBack
      ? areApart(one, other)
      : one.isCopy && (one.wasUnsaved || other.wasUnsaved);
  return games.some((one) =>
    games.some((other) => one !== other && one.board === other.board && isUnknown(one, other)),
  );
}

function checkHuntResult(ledger, game, text) {
  const score = RegExp(String.raw`(\d+) shots, ${AGAINST_PAR}`).exec(text);
  if (game.end.winner === 0)
    checkEqual(
      "a hunt's card gives its score",
      [Number(score?.[1]), score && toNumber(score[2])],
      [squaresIn(game.moves).length, overPar(game)],
      text,
    );
  const others = unaidedGames(ledger, 'hunt', game.seats[0].player).filter((each) => each !== game);
  const best = bestOverPar(others);
  const isBest = isUnaided(ledger, game) && best !== null && overPar(game) < best;
  checkEqual('a personal best beats every other', text.includes('A personal best'), isBest, text);
  const standing = RegExp(`[Bb]est (?:is|before this hunt:) ${AGAINST_PAR}`).exec(text);
  if (standing) checkEqual("a hunt's result gives the best", toNumber(standing[1]), best, text);
}

function checkPuzzleResult(ledger, game, text) {
  const seconds = toSeconds(RegExp(`(?:Solved in|Gave up after) ${TIME}`).exec(text)[1]);
  checkSeconds("a puzzle's time is the time on show", seconds, secondsRange(ledger, [game]), text);
  checkEqual(
    "a puzzle's card gives its hints",
    /1 hint/.test(text),
    game.moves.includes('help'),
    text,
  );
  // From now on its time is known exactly.
  game.seconds = seconds;
  if (game.end.winner !== 0) return;
  const others = unaidedGames(ledger, 'puzzle', game.seats[0].player).filter(
    (each) => each !== game && each.grade === game.grade,
  );
  const [, best = ''] = RegExp(String.raw`best at \w+(?: is|,) ${TIME}`).exec(text) ?? [];
  const [, margin] = RegExp(`Your best at \\w+, by ${TIME}`).exec(text) ?? [];
  const claimed = margin
    ? seconds + toSeconds(margin)
    : text.includes('equals your best')
      ? seconds
      : best
        ? toSeconds(best)
        : null;
  checkSeconds("a puzzle's result gives the best", claimed, secondsRange(ledger, others), text);
  checkEqual(
    'only an unaided puzzle sets a best',
    !text.includes('sets no best'),
    isUnaided(ledger, game),
    text,
  );
}

function checkMatchResult(ledger, game, text) {
  const claim = /won (\d+), lost (\d+)\.|so far: (\d+) by .*?, (\d+) by/.exec(text);
  const results = matchResults(ledger);
  const here = results.filter((each) => each.game === game && game.seats[each.seat].player);
  const result = here.find(({ isWin }) => isWin) ?? here[0];
  const own = results.filter(({ holder }) => holder === result.holder);
  const { wins, losses } = tally(own.filter(({ opponent }) => opponent === result.opponent));
  checkEqual(
    "a match's result gives the tally",
    claim?.slice(1).filter(Boolean).map(Number),
    [wins, losses],
    text,
  );
  const { best } = tally(
    own.filter((each) => each !== result && !each.opponent === !result.opponent),
  );
  const isBest = best !== null && (tally([result]).best ?? Infinity) < best;
  checkEqual('a personal best beats every other', text.includes('A personal best'), isBest, text);
}

/** Checks the result of a game that is saved, which a window is showing. */
export function checkResult({ world, folder: { ledger }, result: text, isFullScreen }, game) {
  if (game.seats.length === 2) return isFullScreen && checkMatchResult(ledger, game, text);
  const { kind, date, isOnTime, seats } = game;
  if (date) {
    const run = isOnTime ? runTo(ledger.soloGames(kind, seats[0].player), date) : 0;
    const onCard = [
      Number(/(\d+) days in a row/.exec(text)?.[1] ?? 0),
      text.includes(', played late'),
    ];
    checkEqual(
      "a daily game's card gives the streak",
      onCard,
      [run > 1 ? run : 0, !isOnTime],
      text,
    );
  }
  if (isOrderUnknown(world, ledger, kind, seats[0].player)) return;
  if (!date)
    checkEqual(
      'a card says if the board was met before',
      text.includes('on a board met before'),
      wasMetBefore(ledger, game),
      text,
    );
  (kind === 'hunt' ? checkHuntResult : checkPuzzleResult)(ledger, game, text);
}

export function notePar(board, text) {
  const par = /Par:? (\d+)/.exec(text);
  if (par) pars.set(board, Number(par[1]));
}

const solvedIn = (games) => games.filter(({ end }) => end?.winner === 0).length;
const givenUpIn = (games) => games.filter(({ moves }) => moves.includes('resign')).length;

function checkMatches(record, results) {
  const [computer, people] = ['medium', 'person'].map((rival) => {
    const { wins = 0, losses = 0, best } = record.setups.find((each) => each.rival === rival) ?? {};
    return { wins, losses, best: best?.shots ?? null };
  });
  checkEqual(
    'stats gives the tallies and bests of matches',
    [record.games, record.wins, computer, people],
    [
      results.length,
      tally(results).wins,
      tally(results.filter(({ opponent }) => !opponent)),
      tally(results.filter(({ opponent }) => opponent)),
    ],
    record.name,
  );
}

function checkHunts(world, ledger, { name, setups, daily }) {
  const games = ledger.soloGames('hunt', name);
  const {
    wins = 0,
    losses = 0,
    bestOverPar: best = null,
  } = setups.find(({ rival }) => rival === 'par') ?? {};
  checkEqual('stats counts the hunts', [wins, losses], [solvedIn(games), givenUpIn(games)], name);
  checkEqual('stats gives the streaks', daily, dailyFigures(games, world.today), name);
  if (!isOrderUnknown(world, ledger, 'hunt', name))
    checkEqual(
      'stats gives the best hunt',
      best,
      bestOverPar(unaidedGames(ledger, 'hunt', name)),
      name,
    );
}

function checkPuzzles(world, ledger, { name, grades, daily }) {
  const all = ledger.soloGames('puzzle', name);
  checkEqual('stats gives the streaks', daily, dailyFigures(all, world.today), name);
  for (const grade of new Set(all.map((game) => game.grade))) {
    const games = all.filter((game) => game.grade === grade);
    const {
      solved = 0,
      resigned = 0,
      withoutHints = 0,
      bestSeconds = null,
    } = grades.find((each) => each.grade === grade) ?? {};
    checkEqual(
      'stats counts the puzzles',
      [solved, resigned],
      [solvedIn(games), givenUpIn(games)],
      name,
    );
    if (isOrderUnknown(world, ledger, 'puzzle', name)) continue;
    const unaided = games.filter((game) => isUnaided(ledger, game));
    checkEqual('stats counts the unaided puzzles', withoutHints, unaided.length, name);
    checkSeconds('stats gives the best time', bestSeconds, secondsRange(ledger, unaided), name);
  }
}

async function checkRivals(world, home, results) {
  const system = new FakeSystem(['stats'], { home });
  await startProgram(system, world.clock);
  const shown = system.stdout.text
    .split(/^(?=.*'s record:$)/m)
    .flatMap((record) =>
      Array.from(
        record.matchAll(/^Against (?!par:|.* on \d+×).*/gm),
        ([line]) => `${record.split("'s")[0]}: ${line}`,
      ),
    );
  const truth = results
    .filter(({ opponent }) => opponent)
    .map(({ holder, opponent }) => {
      const { wins, losses } = tally(
        results.filter((each) => each.holder === holder && each.opponent === opponent),
      );
      return `${holder}: Against ${opponent}: won ${wins}, lost ${losses}.`;
    });
  checkEqual('stats gives the tally against each person', shown.sort(), [...new Set(truth)].sort());
}

export async function checkStatistics(world, { path, ledger }) {
  const system = new FakeSystem(['stats', '--json'], { home: path });
  const status = await startProgram(system, world.clock);
  checkEqual('every save opens', [status, system.stderr.text], [0, '']);
  const { players, puzzles } = JSON.parse(system.stdout.text);
  const results = matchResults(ledger);
  const solo = [...ledger.games.values()].filter(({ seats, end }) => seats.length === 1 && end);
  const holders = [
    ...results.map(({ holder }) => holder),
    ...solo.map(({ seats }) => ledger.who(seats[0].player)),
  ];
  const names = (list) => [...new Set(list)].sort();
  checkEqual(
    'stats lists who has played',
    names([...players, ...puzzles].map(({ name }) => name)),
    names(holders),
  );
  for (const record of players) {
    checkMatches(
      record,
      results.filter(({ holder }) => holder === record.name),
    );
    checkHunts(world, ledger, record);
  }
  for (const record of puzzles) checkPuzzles(world, ledger, record);
  if (results.some(({ opponent }) => opponent)) await checkRivals(world, path, results);
}
