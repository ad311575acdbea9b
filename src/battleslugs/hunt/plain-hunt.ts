import type { Square } from '../../core/battleslugs/square.js';
import { inWords } from '../../core/text.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { gameCommands } from '../board/plain-commands.js';
import { PlainTarget } from '../board/plain-target.js';
import {
  ANY_SLUG,
  describeLastShot,
  describeOpenHits,
  describeProgress,
  shotLine,
} from '../board/shot-words.js';
import type { HuntView } from './hunt-game.js';

function introduce({ player, shots, daily }: HuntView): string[] {
  const { slugCount, squares } = shots.variant;
  const extent = `${squares[0]!.name} to ${squares.at(-1)!.name}`;
  return [
    ...(daily ? [`The daily hunt for ${daily.date}: one try, and no tips.`] : []),
    `${player}, find the ${inWords(slugCount)} slugs hidden in ${extent}, in as few shots as you can.`,
    `${ANY_SLUG} Slugs may touch.`,
    'A shot is a miss or a hit, and the hit that finishes a slug kills it.',
  ];
}

function describePosition({ player, shots }: HuntView): string[] {
  return [describeProgress(player, shots), ...describeOpenHits(player, shots)];
}

function recap(hunt: HuntView): string[] {
  const { player, shots, daily } = hunt;
  const { size, shapes } = shots.variant;
  const name = daily ? `the daily hunt for ${daily.date}` : 'the hunt';
  return [
    `Resuming ${name}: ${size} by ${size}, ${shapes} shapes.`,
    ...describeLastShot(player, shots),
    ...describePosition(hunt),
  ];
}

/** Plays a hunt in sentences until it is over. `parNow` gives par, working it out if need be. */
export async function playPlainHunt(
  dialogue: Dialogue,
  theme: Theme,
  hunt: HuntView,
  parNow: () => number,
): Promise<void> {
  const target = new PlainTarget(theme, hunt, 'The shapes');
  const turn = `${hunt.player} to fire.`;
  const fire = (square: Square): string[] => {
    const line = shotLine(hunt.player, square, hunt.fire(square));
    return hunt.isOver ? [line] : [line, ...target.news()];
  };
  const question = `Give up this hunt?${hunt.daily ? ' There is no second try.' : ''}`;
  const commands = gameCommands([
    ...target.turnCommands(fire),
    {
      name: 'status',
      help: 'par, the score, and the hits that may be on a living slug',
      run: (): string[] => [`Par is ${parNow()}.`, ...describePosition(hunt), turn],
    },
    ...target.lookingCommands(['slugs']),
    {
      name: 'map',
      help: 'draw your shots so far',
      run: (): string[] => [...target.drawMap(), target.slugsLeft],
    },
    {
      name: 'resign',
      help: 'give up this hunt',
      run: (): string[] => dialogue.confirm(question, () => hunt.giveUp()),
    },
  ]);
  dialogue.say([
    ...(hunt.shots.count > 0 ? recap(hunt) : introduce(hunt)),
    ...target.news(),
    'Type a square such as B7 to fire, or status, shapes, row 7, column B, map, help.',
    turn,
  ]);
  while (!hunt.isOver) await dialogue.obey(commands);
}
