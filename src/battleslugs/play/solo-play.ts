import { runSteps, type Steps } from '../../core/steps.js';
import type { BackgroundTask } from '../../terminal/background-task.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Screen } from '../../terminal/screen.js';
import type { Autosave } from '../records/autosave.js';
import type { DailyKind } from '../records/dailies.js';
import { idOf, savesOf, type SavedGame, type ScanOptions } from '../records/game-store.js';
import type { SoloFormat } from '../records/solo-format.js';
import { firstTries, type SoloGame, type Try } from '../records/solo-game.js';
import type { Session } from './session.js';
import { shareCard } from './share-screen.js';

/** What the saves say of a game that is over, apart from how it compares with the best. */
interface Standing {
  /** The end of the score line on its card, such as ", 3 days in a row". */
  readonly onCard: string;
  readonly sentences: readonly string[];
}

/** How one mode words the end of a game. */
export interface EndingWords<G extends SoloGame> {
  /** The lines to paste to a friend. `note` ends the line with the score. */
  card(note: string): string[];
  /** How the game compares with the player's first tries at other boards. */
  best(others: readonly G[], isFirstTry: boolean): string[];
}

/** The end of a game, as its result screen shows it. Parts that need the saves come a moment later. */
export interface SoloEnding {
  /** The end of the card's score line, which is empty until it is known. */
  readonly note: () => string;
  /** Sentences on the streak, the best and the next daily game, as far as they are known. */
  readonly remarks: () => string[];
}

/** A kind of game for one player, such as the hunt or the puzzle, with the format of its saves. */
export interface SoloKind<G extends SoloGame> extends DailyKind<G> {
  readonly format: SoloFormat<G>;
}

/** One player's saved games of a kind, oldest first. */
function* savesOfPlayer<G extends SoloGame>(
  session: Session,
  { gameClass }: SoloKind<G>,
  { player }: G,
  options: ScanOptions,
): Steps<SavedGame<G>[]> {
  const saves = savesOf(gameClass, yield* session.context.store.scan(options));
  const { identity } = session;
  return saves.filter(({ game }) => identity.isSamePlayer(game.player, player)).reverse();
}

/** The saved games that a player has on the board of a free game, oldest first. */
export function* triesAtBoard<G extends SoloGame>(
  session: Session,
  kind: SoloKind<G>,
  game: G,
  subfolders?: ScanOptions['subfolders'],
): Steps<SavedGame<G>[]> {
  const matching = kind.format.sameBoardAs(game);
  const saves = yield* savesOfPlayer(session, kind, game, { matching, subfolders });
  return saves.filter((saved) => saved.game.boardKey === game.boardKey);
}

/** One hunt or puzzle in a session: it is saved as it goes, and judged by the other saves at its end. */
export class SoloPlay<G extends SoloGame> {
  readonly #session: Session;
  readonly #game: G;
  readonly #kind: SoloKind<G>;
  readonly #autosave: Autosave;
  readonly #wasOverWhenOpened: boolean;
  readonly #wasBegunWhenOpened: boolean;

  constructor(session: Session, kind: SoloKind<G>, game: G, from?: SavedGame) {
    this.#session = session;
    this.#game = game;
    this.#kind = kind;
    this.#wasOverWhenOpened = game.isOver;
    let isBegun = (this.#wasBegunWhenOpened = from !== undefined && game.hasShownBoard);
    // This listener comes before the autosave's, so that the time goes into the same save.
    game.onChange(() => {
      if (isBegun || !game.hasShownBoard) return;
      isBegun = true;
      game.noteBegun(session.context.store.now().toISOString());
      this.#lookForOtherTries();
    });
    this.#autosave = session.keepSaved(game, from);
    if (isBegun) this.#lookForOtherTries();
  }

  /** In plain mode: the sentences on the streak and the best. The card is printed on leaving. */
  conclude(words: EndingWords<G>): string[] {
    const { sentences } = this.#startStanding(words).finish();
    return [...sentences, ...runSteps(this.#best(words))];
  }

  /** Shows a result screen, and from it the card and the replay, until the player moves on. */
  async showResult<T>(
    words: EndingWords<G>,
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

  #startStanding(words: EndingWords<G>): BackgroundTask<Standing> {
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
      return { onCard: isFirstTry ? '' : ', on a board met before', sentences: [] };
    }
    if (this.#autosave.isBehind) {
      const sentence = `This ${this.#kind.noun} is not saved, and is in your streak only once it is.`;
      return { onCard: daily.onTime ? '' : ', played late', sentences: [sentence] };
    }
    const { sentence, onCard } = yield* this.#session
      .dailies(this.#kind, player)
      .describeStreak(daily);
    return { onCard, sentences: [sentence] };
  }

  *#bestOnceKnown(words: EndingWords<G>, standing: BackgroundTask<Standing>): Steps<string[]> {
    while (!standing.value) yield;
    return yield* this.#best(words);
  }

  /** Every other game is compared, whatever its time, since the clock may have been put back. */
  *#best(words: EndingWords<G>): Steps<string[]> {
    const [game, kind] = [this.#game, this.#kind];
    const matching = kind.format.comparableWith(game);
    const saves = yield* savesOfPlayer(this.#session, kind, game, { matching });
    if (this.#autosave.isBehind) return [];
    const firsts = firstTries([...this.#without(saves), this.#ownTry]);
    const others = firsts.filter((each) => each !== game);
    return words.best(others, firsts.includes(game));
  }

  /** Looks for an earlier try at this game during play, since its save may be deleted by the end. */
  #lookForOtherTries(): void {
    if (!this.#game.daily && !this.#game.isOver) this.#session.inBackground(this.#isFirstTry());
  }

  *#isFirstTry(): Steps<boolean> {
    const game = this.#game;
    const saves = this.#without(yield* triesAtBoard(this.#session, this.#kind, game));
    const others = saves.filter((saved) => saved.game.hasShownBoard);
    if (!this.#wasOverWhenOpened && others.length > 0) {
      const hasFirstEnded = others.some(({ game: other }) => other.isOver && !other.metBefore);
      game.noteMetBefore(hasFirstEnded && !this.#wasBegunWhenOpened);
    }
    return firstTries([...others, this.#ownTry]).includes(game);
  }

  get #ownTry(): Try<G> {
    return { game: this.#game, savedAt: this.#autosave.savedAt.toISOString() };
  }

  /** Leaves out this game's own save, by its id, since it may have moved to another folder. */
  #without(saves: readonly SavedGame<G>[]): SavedGame<G>[] {
    return saves.filter(({ id }) => id !== idOf(this.#autosave.path));
  }
}
