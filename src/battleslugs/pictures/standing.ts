import { nameKey } from '../../core/battleslugs/player-names.js';
import { opponentOf, SEATS } from '../../core/battleslugs/seats.js';
import type { Standing } from '../play/front-end.js';
import { DailyHunts } from '../records/daily-hunts.js';
import type { GameStore, SavedGame } from '../records/game-store.js';
import { personalBest, Result, resultsByPlayer, tally } from '../records/results.js';
import { summarise, type GameSummary } from '../records/summary.js';
import { describeSetup, describeStreak } from './phrases.js';

/** Few enough to read between two keys. */
const SAVES_A_STEP = 20;

function describeBest(result: Result, earlier: readonly Result[]): string[] {
  const { name, shots } = result.player;
  const best = personalBest(earlier.filter(({ setup }) => setup === result.setup))?.shots;
  if (result.canSetRecord && shots < (best ?? Infinity)) {
    return [`A personal best for ${name}: ${shots} shots${best ? `, down from ${best}` : ''}.`];
  }
  if (result.isCleared && !result.canSetRecord) return ['A game with tips sets no record.'];
  return best ? [`${name}'s best is ${best} shots.`] : [];
}

/** Where a game that has just ended leaves its player, by the other saves. */
export class SavedStanding implements Standing {
  readonly #store: GameStore;
  readonly #today: string;
  readonly #result: Result;
  readonly #others: GameSummary[] = [];
  #unread: Iterator<SavedGame> | undefined;
  #lines: string[] | undefined;

  constructor(store: GameStore, game: GameSummary, today: string) {
    this.#store = store;
    this.#today = today;
    const here = SEATS.map((seat) => new Result(game, seat)).filter(
      ({ player }) => player.role === 'person',
    );
    this.#result = here.find(({ isWin }) => isWin) ?? here[0]!;
  }

  get lines(): readonly string[] | undefined {
    return this.#lines;
  }

  advance(): void {
    this.#unread ??= this.#store.each()[Symbol.iterator]();
    for (let read = 0; read < SAVES_A_STEP && !this.#lines; read++) {
      const next = this.#unread.next();
      if (next.done) this.#lines = this.#describe();
      else this.#others.push(summarise(next.value.game, next.value));
    }
  }

  #describe(): string[] {
    const result = this.#result;
    const { id, networkId } = result.game;
    const others = this.#others.filter(
      (other) => other.id !== id && (networkId === null || other.networkId !== networkId),
    );
    const earlier = resultsByPlayer(others).get(nameKey(result.player.name)) ?? [];
    const all = result.game.credited === null ? earlier : [...earlier, result];
    return [...this.#describeRecord(all), ...describeBest(result, earlier)];
  }

  #describeRecord(all: readonly Result[]): string[] {
    const { game, player, rival, setup } = this.#result;
    if (game.hunt) {
      if (!game.hunt.date) return [];
      const streak = describeStreak(new DailyHunts(this.#store, player.name, this.#today).streak);
      return [
        game.hunt.onTime ? `${streak}.` : `${streak}. A hunt played late adds nothing to it.`,
      ];
    }
    if (rival !== 'person') {
      const { wins, losses } = tally(all.filter((each) => each.setup === setup));
      return [`Against ${rival} on ${describeSetup(game)}: won ${wins}, lost ${losses}.`];
    }
    const opponentIn = ({ game, seat }: Result): string => game.players[opponentOf(seat)].name;
    const opponent = opponentIn(this.#result);
    const { wins, losses } = tally(
      all.filter((each) => each.rival === rival && nameKey(opponentIn(each)) === nameKey(opponent)),
    );
    return [`Games won so far: ${wins} by ${player.name}, ${losses} by ${opponent}.`];
  }
}
