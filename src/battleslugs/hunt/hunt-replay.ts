import { flow } from '../../terminal/flow.js';
import { show } from '../../terminal/screen-prompt.js';
import type { Theme } from '../../terminal/theme.js';
import { asSeenBy } from '../board/board-scene.js';
import { drawPlainMap } from '../board/plain-board.js';
import { openTiles, ShapeTray } from '../board/shape-tray.js';
import { describeSetup } from '../board/shot-words.js';
import type { Session } from '../play/session.js';
import { describeWorst, replayScreenOf, type ReplayExtras } from '../review/replay-screen.js';
import { narrateReview } from '../review/review-words.js';
import { Review } from '../review/review.js';
import type { HuntGame } from './hunt-game.js';
import { drawHuntHeading } from './hunt-screen.js';
import { describeHuntResult, drawShotMark } from './hunt-words.js';

export function reviewOfHunt(game: HuntGame): Review {
  const { player: name, shots, board } = game;
  const moves = shots.squares.map(
    (square) => ({ seat: 0, square, result: shots.resultAt(square)! }) as const,
  );
  return new Review(
    [{ name, shots, slugs: asSeenBy(shots, board.slugs), oddsAfter: (at) => game.oddsAfter(at) }],
    moves,
  );
}

/** A mark for each shot, in order, with a ! under each mistake and the shot on show picked out. */
function drawRun(theme: Theme, review: Review, now: number, width: number): string[] {
  const shots = review.moves.map(({ result }, at) => {
    const [mark, isOnShow] = [drawShotMark(theme, result), at + 1 === now];
    const flag = isOnShow ? '▲' : ' ';
    const isMistake = result === 'miss' && review.assessmentOf(at + 1)?.isMistake;
    return [isOnShow ? theme.selected(mark) : mark, isMistake ? theme.bad('!') : flag];
  });
  return flow(shots, width, { width: 0, height: 0 });
}

function extrasOf(theme: Theme, game: HuntGame, review: Review): ReplayExtras {
  const draw: ReplayExtras['draw'] = ({ aside, cell }, now) => {
    const top = [
      drawHuntHeading(theme, game),
      describeWorst(theme, review, 0),
      '',
      `Your shots, with ${theme.bad('!')} under each mistake`,
      ...drawRun(theme, review, now, aside.width),
    ];
    const area = { ...aside, height: aside.height - top.length };
    const tray = new ShapeTray(openTiles(theme, review.shotsAfter(now, 0)), area, cell);
    return { aside: [...top, ...tray.draw(theme)], below: [] };
  };
  return { heading: describeSetup(game.variant), seats: [0], loneSeat: 0, draw };
}

export function showHuntReplay(session: Session, game: HuntGame, review: Review): Promise<void> {
  const { terminal, dialogue } = session;
  const { theme, lifetime } = session.context;
  const result = describeHuntResult(game);
  if (terminal)
    return show(terminal, replayScreenOf(theme, review, extrasOf(theme, game, review), result));
  const map = drawPlainMap(theme, game.variant, { slugs: game.board.slugs, shots: game.shots });
  dialogue.say(['The board:', ...map, '']);
  return narrateReview(review, result, dialogue, lifetime);
}
