import { forBothSeats, opponentOf } from '../../core/battleslugs/seat.js';
import { isComputer, type Game } from './game.js';
import { ComputerPlayer, PersonPlayer } from './local-players.js';
import type { GameView, Player } from './player.js';

/** Runs a game, new or resumed, to its end. `remote` takes the seat of the other terminal. */
export async function playMatch(game: Game, view: GameView, remote?: Player): Promise<void> {
  const players = forBothSeats((seat): Player => {
    const role = game.roles[seat];
    if (isComputer(role)) return new ComputerPlayer(game, seat, role);
    return role === 'remote' ? remote! : new PersonPlayer(game, seat, view);
  });

  // A guest does not wait for the host, so that both place at once.
  const first = game.pact?.seat ?? 0;
  await players[first].place();
  await players[opponentOf(first)].place();

  while (!game.match.isOver) {
    const { turn } = game.match;
    const square = await players[turn].aim();
    const move = game.record(square, await players[opponentOf(turn)].answer(square));
    if (move) view.announce(move);
  }
  for (const player of players) await player.reveal();
}
