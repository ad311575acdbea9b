// Each record, worked out from the ledger's facts by the words of docs/rules.md.

const DAY_MS = 86_400_000;
export const dayAfter = (date, days = 1) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const squaresIn = (moves) => moves.filter((move) => /^[A-H]\d$/.test(move));
const least = (numbers) => (numbers.length > 0 ? Math.min(...numbers) : null);
const isSolved = (game) => game.end?.winner === 0;

/** The par that was shown for each board. */
export const pars = new Map();
export const overPar = (game) => squaresIn(game.moves).length - pars.get(game.board);

export function wasMetBefore(ledger, game) {
  return ledger
    .soloGames(game.kind, game.seats[0].player)
    .some((other) => other !== game && other.board === game.board && other.shownAt < game.end.at);
}

export const isUnaided = (ledger, game) =>
  isSolved(game) && !game.moves.includes('help') && !wasMetBefore(ledger, game);

export function unaidedGames(ledger, kind, name) {
  return ledger.soloGames(kind, name).filter((game) => isUnaided(ledger, game));
}

export const bestOverPar = (games) => least(games.map(overPar));

/** The least and the most that a puzzle's time, or the best of several, can truly be. */
export const secondsRange = (ledger, games) => [
  least(games.map(({ seconds, leastSeconds }) => seconds ?? leastSeconds)),
  least(games.map(({ seconds, id }) => seconds ?? ledger.secondsShown.get(id) ?? 0)),
];

/** How many days in a row count for a streak, going back from a date. */
export function runTo(games, date) {
  const counts = games.some((game) => game.date === date && game.isOnTime && isSolved(game));
  return counts ? 1 + runTo(games, dayAfter(date, -1)) : 0;
}

export function dailyFigures(games, today) {
  const dailies = games.filter(({ date }) => date);
  const yesterday = dayAfter(today, -1);
  let last = yesterday;
  while (runTo(dailies, dayAfter(last)) > 0) last = dayAfter(last);
  const canBeSaved = dailies.some((game) => game.date === yesterday && game.isOnTime && !game.end);
  return {
    played: dailies.filter(({ end }) => end).length,
    streak: Math.max(runTo(dailies, last), canBeSaved ? runTo(dailies, dayAfter(today, -2)) : 0),
    longestStreak: Math.max(0, ...dailies.map(({ date }) => runTo(dailies, date))),
  };
}

/** Whose record each seat of a match goes to. The computer has none. */
function holdersOf(ledger, { seats }) {
  const here = [...ledger.games.values()].flatMap((game) => game.seats.map(({ player }) => player));
  const isOnePlayer = ledger.who(seats[0].player) === ledger.who(seats[1].player);
  const ownSeat = seats[1].player === ledger.who(seats[1].player) ? 1 : 0;
  return seats.map(({ player, remote }, seat) => {
    if (remote)
      return here.includes(remote) || ledger.namesOf(remote) ? `${remote} (opponent)` : remote;
    return isOnePlayer && seat !== ownSeat ? `${player} (opponent)` : player && ledger.who(player);
  });
}

/** Each finished match, once for each person in it. */
export function matchResults(ledger) {
  return [...ledger.games.values()]
    .filter(({ seats, end }) => seats.length === 2 && end)
    .flatMap((game) => {
      const holders = holdersOf(ledger, game);
      const shots = squaresIn(game.moves).length;
      return holders.flatMap((holder, seat) => {
        const [opponent, isWin] = [holders[1 - seat], game.end.winner === seat];
        const isCleared = isWin && !game.moves.includes('resign');
        const clearedIn = isCleared ? (opponent ? Math.ceil(shots / 2) : shots) : [];
        return holder ? [{ game, seat, holder, opponent, isWin, clearedIn }] : [];
      });
    });
}

export function tally(results) {
  const wins = results.filter(({ isWin }) => isWin).length;
  const best = least(results.flatMap(({ clearedIn }) => clearedIn));
  return { wins, losses: results.length - wins, best };
}
