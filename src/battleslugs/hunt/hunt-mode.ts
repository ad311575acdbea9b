import { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import { Bursts } from '../board/bursts.js';
import { describeFates } from '../board/shot-words.js';
import type { FormField, Forms } from '../play/forms.js';
import { MORE_GAMES, type Activity, type MenuEntry, type Mode } from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { shareKey } from '../play/share-key.js';
import type { SavedGame } from '../records/game-store.js';
import { describePerformance } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import { DAILY_HUNT, HuntGame } from './hunt-game.js';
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
  const { daily, shots, board } = game;
  session.keepSaved(game, from);
  const bursts = new Bursts();
  const review = await playAndScore(session, game, bursts);
  if (!review) return 'menu';

  const dailies = session.dailies(DAILY_HUNT, game.player);
  const card = new HuntCard(game, dailies);
  const standing = [
    ...(daily ? [dailies.describeStreak(daily)] : []),
    ...describeHuntBest(game, session.earlierSaves(), session.identity),
  ];
  // One card is left for each date, and one for the latest free hunt.
  session.printOnLeaving(daily?.id ?? 'free hunt', () => ['', ...card.toPaste(theme), '']);
  if (!terminal) {
    dialogue.say([
      ...['The board:', ...describeFates(board.slugs, shots), ''],
      ...describeHuntResult(game),
      ...(shots.count > 0 ? [`Your play: ${describePerformance(review, 0)}.`] : []),
      ...standing,
    ]);
    return 'back';
  }

  const remarks = (): string[] => (daily ? [...standing, dailies.describeNext()] : standing);
  const share = shareKey(terminal, card.toPaste(theme));
  const screen = new HuntResultScreen(theme, game, { card, remarks, share, bursts });
  for (;;) {
    const next = await show(terminal, screen);
    if (next === 'another') return playHunt(session, game.another());
    if (next !== 'replay') return next;
    await showHuntReplay(session, game, review);
  }
}

function menu(session: Session, forms: Forms): MenuEntry[] {
  const freeHunt: Activity = async () => {
    const fields = (): FormField[] => [...forms.board('huntSize', 'huntShapes'), forms.ownName()];
    if (!(await forms.fill('Free hunt', fields))) return 'back';
    const { name: player, huntSize: size, huntShapes: shapes } = session.settings.choices;
    const variant = new Variant({ size, shapes });
    return playHunt(session, HuntGame.laid({ player, variant, seed: systemSeed() }));
  };
  const dailies = session.dailies(DAILY_HUNT);
  return [
    {
      name: 'Daily hunt',
      note: dailies.describeToday(),
      description: "Today's board is the same for everyone, and you get one try. T starts it.",
      shortcut: DAILY_HUNT.shortcut,
      value: () => playHunt(session, ...dailies.open()),
    },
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
  daily: DAILY_HUNT,
  describe: huntListing,
  statistics: (saves, identity, today) => new HuntStatistics(saves, identity, today),
  menu,
  play: playHunt,
  replay: { reviewOf: reviewOfHunt, show: showHuntReplay, toJson: huntReplayJson },
};
