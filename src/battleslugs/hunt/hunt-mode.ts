import { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import { Bursts } from '../board/bursts.js';
import { describeFates } from '../board/shot-words.js';
import { playSeeded } from '../play/coming-back.js';
import { dailyEntries } from '../play/daily-menu.js';
import type { FormField, Forms } from '../play/forms.js';
import {
  MORE_GAMES,
  type Activity,
  type DailyMode,
  type MenuEntry,
  type Mode,
} from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { SoloPlay, type EndingWords } from '../play/solo-play.js';
import type { SavedGame } from '../records/game-store.js';
import { describePerformance } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import { DAILY_HUNT, HuntGame } from './hunt-game.js';
import { huntGuide } from './hunt-guide.js';
import { reviewOfHunt, showHuntReplay } from './hunt-replay.js';
import { HuntResultScreen } from './hunt-result-screen.js';
import { HUNT_FORMAT, huntListing, huntReplayJson } from './hunt-save.js';
import { HuntScreen } from './hunt-screen.js';
import { describeHuntBest, HuntStatistics } from './hunt-statistics.js';
import { describeHuntResult, HuntCard } from './hunt-words.js';
import { playPlainHunt } from './plain-hunt.js';
import { Scorer } from './scorer.js';

/**
 * Plays a hunt to its end and scores it. It gives undefined if the player goes to the menu first,
 * and the score is then worked out when the hunt is next opened.
 */
async function playAndScore(
  { terminal, dialogue, context: { theme, lifetime } }: Session,
  game: HuntGame,
  bursts: Bursts,
): Promise<Review | undefined> {
  const screen = new HuntScreen(theme, game, bursts);
  const paint = (): void => terminal?.paint(screen.draw(terminal.stage));
  const scorer = new Scorer(game, lifetime, paint);
  try {
    if (!terminal) {
      if (!game.isOver) await playPlainHunt(dialogue, theme, game, () => scorer.parNow());
      return await scorer.score(reviewOfHunt(game));
    }
    // The result screen needs only the saved score, and a replay completes its own review.
    if (game.isFinished && game.accuracy !== undefined) return reviewOfHunt(game);
    if (!game.isOver && (await show(terminal, screen)) === 'menu') return undefined;
    const review = reviewOfHunt(game);
    screen.follow(review);
    paint();
    return await showWhile(terminal, screen, scorer.score(review));
  } finally {
    scorer.stop();
  }
}

/** Plays a hunt, shows its result, and then plays any more that the player asks for. */
export async function playHunt(
  session: Session,
  game: HuntGame,
  from?: SavedGame,
): Promise<NextPlace> {
  const { terminal, dialogue } = session;
  const { theme } = session.context;
  const { shots, board } = game;
  const play = new SoloPlay(session, DAILY, game, from);
  const bursts = new Bursts();
  const review = await playAndScore(session, game, bursts);
  if (!review) return 'menu';

  const words: EndingWords<HuntGame> = {
    card: (note) => new HuntCard(game, note).toPaste(theme),
    best: (others, isFirstTry) => describeHuntBest(game, others, isFirstTry),
  };
  if (!terminal) {
    dialogue.say([
      ...['The board:', ...describeFates(board.slugs, shots), ''],
      ...describeHuntResult(game),
      ...(shots.count > 0 ? [`Your play: ${describePerformance(review, 0)}.`] : []),
      ...play.conclude(words),
    ]);
    return 'back';
  }
  const next = await play.showResult(
    words,
    (ending) => new HuntResultScreen(theme, game, ending, bursts),
    () => showHuntReplay(session, game, review),
  );
  return next === 'another' ? playHunt(session, game.another()) : next;
}

const DAILY: DailyMode<HuntGame> = { ...DAILY_HUNT, format: HUNT_FORMAT, play: playHunt };

/** Plays the hunt of a seed that the player gave, or an unfinished one on that board if they prefer. */
export function playSeededHunt(session: Session, game: HuntGame): Promise<NextPlace> {
  return playSeeded(session, DAILY, game, ({ variant }) => variant.shapes === game.variant.shapes);
}

function menu(session: Session, forms: Forms): MenuEntry[] {
  const freeHunt: Activity = async () => {
    const fields = (): FormField[] => [...forms.board('huntSize', 'huntShapes'), forms.ownName()];
    if (!(await forms.fill('Free hunt', fields))) return 'back';
    const { name: player, huntSize: size, huntShapes: shapes } = session.settings.choices;
    const variant = new Variant({ size, shapes });
    return playHunt(session, HuntGame.laid({ player, variant, seed: systemSeed() }));
  };
  const description = 'Find three hidden slugs in few shots: one board a day, one try.';
  return [
    ...dailyEntries(session, DAILY, { summary: 'clear a board alone', description }),
    {
      group: MORE_GAMES,
      name: 'Free hunt',
      description: 'Clear a fresh board alone, against par, as often as you like.',
      value: freeHunt,
    },
  ];
}

/** One player clearing a board that was laid by chance, against par. */
export const HUNT: Mode<HuntGame> = {
  format: HUNT_FORMAT,
  jsonLists: { games: 'games', stats: 'players' },
  daily: DAILY,
  describe: huntListing,
  statistics: (saves, identity, today) => new HuntStatistics(saves, identity, today),
  menu,
  guide: huntGuide,
  resume: (session, saved) => playHunt(session, saved.game, saved),
  replay: { reviewOf: reviewOfHunt, show: showHuntReplay, toJson: huntReplayJson },
};
