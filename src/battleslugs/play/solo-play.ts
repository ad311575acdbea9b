import { runSteps, type Steps } from '../../core/steps.js';
import type { BackgroundTask } from '../../terminal/background-task.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Screen } from '../../terminal/screen.js';
import type { Autosave } from '../records/autosave.js';
import type { DailyKind } from '../records/dailies.js';
import { idOf, savesOf, type SavedGame, type ScanOptions } from '../records/game-store.js';
import type { SoloGame } from '../records/solo-game.js';
import type { Session } from './session.js';
import { shareCard } from './share-screen.js';

/** What the saves say of a game that is over, apart from how it compares with the best. */
interface Standing {
  /** The end of the score line on its card, such as ", 3 days in a row". */
  readonly onCard: string;
  readonly sentences: readonly string[];
  readonly isFirstTry: boolean;
}

/** How one mode words the end of a game. */
export interface EndingWords {
  /** The lines to paste to a friend. `note` ends the line with the score. */
  card(note: string): string[];
  /** How the game compares with the player's best. `isFirstTry` is false on a board met before. */
  best(isFirstTry: boolean): Steps<string[]>;
}

/** The end of a game, as its result screen shows it. Parts that need the saves come a moment later. */
export interface SoloEnding {
  /** The end of the card's score line, which is empty until it is known. */
  readonly note: () => string;
  /** Sentences on the streak, the best and the next daily game, as far as they are known. */
  readonly remarks: () => string[];
}

/** The other games that a player has on the board of a free game, latest first. */
export function* otherTries<G extends SoloGame>(
  session: Session,
  kind: DailyKind<G>,
  game: G,
  subfolders?: ScanOptions['subfolders'],
): Steps<SavedGame<G>[]> {
  const matching = new RegExp(`"seed"\\s*:\\s*${String(game.seed)}\\b`);
  const saves = yield* session.context.store.scan({ matching, subfolders });
  const { identity } = session;
  return savesOf(kind.gameClass, saves).filter(
    ({ game: other }) =>
      other.boardKey === game.boardKey && identity.isSamePlayer(other.player, game.player),
  );
}

/** One hunt or puzzle in a session: it is saved as it goes, and judged by the other saves at its end. */
export class SoloPlay<G extends SoloGame> {
  readonly #session: Session;
  readonly #game: G;
  readonly #kind: DailyKind<G>;
  readonly #autosave: Autosave;
  /** When the game ended, if that was before it was opened. */
  readonly #endedAt: string | undefined;

  constructor(session: Session, kind: DailyKind<G>, game: G, from?: SavedGame) {
    this.#session = session;
    this.#game = game;
    this.#kind = kind;
    this.#autosave = session.keepSaved(game, from);
    this.#endedAt = game.isOver ? from?.savedAt : undefined;
    // This is asked at the start too, as the other game may be deleted before this one ends.
    if (!game.daily && !game.isOver) session.inBackground(this.#isFirstTry());
  }

  /** In plain mode: the sentences on the streak and the best. The card is printed on leaving. */
  conclude(words: EndingWords): string[] {
    const standing = this.#startStanding(words).finish();
    return [...standing.sentences, ...runSteps(this.#best(words, standing))];
  }

  /** Shows a result screen, and from it the card and the replay, until the player moves on. */
  async showResult<T>(
    words: EndingWords,
    screenFor: (ending: SoloEnding) => Screen<T>,
    showReplay?: () => Promise<void>,
  ): Promise<Exclude<T, 'share' | 'replay'>> {
    const session = this.#session;
    const standing = this.#startStanding(words);
    const best = session.inBackground(this.#bestOnceKnown(words, standing));
    const dailies = session.dailies(this.#kind, this.#game.player);
    const hasNext = this.#game.daily && !this.#autosave.isBehind;
    const screen = screenFor({
      note: () => standing.value?.onCard ?? '',
      remarks: () => [
        ...(standing.value?.sentences ?? []),
        ...(best.value ?? []),
        ...(hasNext ? [dailies.describeNext()] : []),
      ],
    });
    try {
      for (;;) {
        const choice = await show(session.terminal!, screen);
        if (choice === 'share')
          await shareCard(
            session.terminal!,
            session.context.theme,
            words.card((await standing.done).onCard),
          );
        else if (choice === 'replay') await showReplay!();
        else return choice as Exclude<T, 'share' | 'replay'>;
      }
    } finally {
      best.stop();
    }
  }

  #startStanding(words: EndingWords): BackgroundTask<Standing> {
    const standing = this.#session.inBackground(this.#standing());
    // One card is left for each date, and one for the latest free game of each mode.
    const key = this.#game.daily?.id ?? this.#kind;
    this.#session.printOnLeaving(key, () => ['', ...words.card(standing.finish().onCard), '']);
    return standing;
  }

  *#standing(): Steps<Standing> {
    const { daily, player } = this.#game;
    if (!daily) {
      const isFirstTry = yield* this.#isFirstTry();
      return { onCard: isFirstTry ? '' : ', on a board met before', sentences: [], isFirstTry };
    }
    if (this.#autosave.isBehind) {
      const sentence = `This ${this.#kind.noun} could not be saved, so it is not in your streak.`;
      return {
        onCard: daily.onTime ? '' : ', played late',
        sentences: [sentence],
        isFirstTry: true,
      };
    }
    const { sentence, onCard } = yield* this.#session
      .dailies(this.#kind, player)
      .describeStreak(daily);
    return { onCard, sentences: [sentence], isFirstTry: true };
  }

  *#bestOnceKnown(words: EndingWords, standing: BackgroundTask<Standing>): Steps<string[]> {
    while (!standing.value) yield;
    return yield* this.#best(words, standing.value);
  }

  *#best(words: EndingWords, { isFirstTry }: Standing): Steps<string[]> {
    return this.#autosave.isBehind ? [] : yield* words.best(isFirstTry);
  }

  *#isFirstTry(): Steps<boolean> {
    const [game, endedAt] = [this.#game, this.#endedAt];
    const others = (yield* otherTries(this.#session, this.#kind, game)).filter(
      ({ id, game: other }) => id !== idOf(this.#autosave.path) && other.hasShownBoard,
    );
    if (endedAt === undefined && others.length > 0) game.noteMetBefore();
    // A save from before version 4 does not say that it was a second try, so its time must.
    const isEarlier = ({ savedAt, game: other }: SavedGame<G>): boolean =>
      !other.metBefore && Date.parse(savedAt) < Date.parse(endedAt!);
    return !game.metBefore && !others.some(isEarlier);
  }
}
