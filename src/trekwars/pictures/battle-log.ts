import { plural } from '../../core/text.js';
import { attackIn, type BattleEvent, type Step } from '../../core/trekwars/events.js';
import type { Playback } from '../../core/trekwars/playback.js';
import type { Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { shortName } from './markers.js';
import { narrate, styleOfEvent } from './narration.js';
import type { Story } from './story.js';

/** The longest sentence without its two names, and the round's number before it. */
const WORDS_WIDTH = 52;
const MOST_NAMED = 2;

function whoDoes(events: readonly BattleEvent[], verb: string, spell: Style): string {
  if (events.length === 0) return '';
  const names = events.slice(0, MOST_NAMED).map(({ ship }) => spell(ship));
  const who = events.length > MOST_NAMED ? `${events.length} of them` : names.join(' and ');
  return ` ${who} ${verb}${events.length === 1 ? 's' : ''}.`;
}

/** All the moves of a round share one line, and so do the quiet rounds that follow. */
function movesOf(step: Step, quietRounds: number, spell: Style): string {
  if (quietRounds > 0) {
    return `The ships move on. Nothing new happens for ${plural(quietRounds, 'round')}.`;
  }
  const held = step.filter(({ type }) => type === 'hold');
  const healed = step.filter((event) => event.type === 'move' && event.healed > 0);
  return `The ships move.${whoDoes(held, 'hold', spell)}${whoDoes(healed, 'heal', spell)}`;
}

/** The latest lines of the log. Names are cut short, so that what happened never is. */
export function battleLog(playback: Playback, story: Story, size: Size, theme: Theme): string[] {
  const { battle, position } = playback;
  if (position === 0) return [theme.muted('    The ships take up their positions.')];
  const spell: Style = (name) => shortName(name, Math.floor((size.width - WORDS_WIDTH) / 2));
  const lines = story.latest(position, size.height).flatMap(({ first, last }) => {
    const step = battle.steps[first - 1]!;
    const { round } = step[0]!;
    const quietRounds = battle.steps[Math.min(last, position) - 1]![0]!.round - round;
    const sentences = attackIn(step)
      ? step.map((event) => styleOfEvent(event, theme)(narrate(event, spell)))
      : [theme.muted(movesOf(step, quietRounds, spell))];
    return sentences.map((sentence) => `${theme.muted(String(round).padStart(3))} ${sentence}`);
  });
  return lines.slice(-size.height);
}
