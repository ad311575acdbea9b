import type { Step } from '../../core/trekwars/events.js';
import type { Playback } from '../../core/trekwars/playback.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { shortName } from './markers.js';
import { narrate, styleOfEvent, verdict } from './narration.js';

/** The longest sentence without its two names, and the round's number before it. */
const WORDS_WIDTH = 52;
const MOST_HEALED_NAMED = 2;

function healing(step: Step, spell: Style): string {
  const healed = step.filter((event) => event.type === 'move' && event.healed > 0);
  if (healed.length === 0) return '';
  if (healed.length > MOST_HEALED_NAMED) return ` ${healed.length} of them heal on the way.`;
  const names = healed.map(({ ship }) => spell(ship)).join(' and ');
  return ` ${names} ${healed.length === 1 ? 'heals' : 'heal'} on the way.`;
}

/** All the moves of a round share one line. */
function sentencesOf(step: Step, spell: Style, theme: Theme): string[] {
  if (step[0]!.type === 'move') return [theme.muted(`The ships move.${healing(step, spell)}`)];
  return step.map((event) => styleOfEvent(event, theme)(narrate(event, spell)));
}

/** The latest lines of the log. Names are cut short, so that what happened never is. */
export function battleLog(playback: Playback, width: number, room: number, theme: Theme): string[] {
  const { battle, position } = playback;
  if (position === 0) return [' The ships take up their positions.'];
  const spell = (name: string): string => shortName(name, Math.floor((width - WORDS_WIDTH) / 2));
  const lines = battle.steps
    .slice(Math.max(0, position - room), position)
    .flatMap((step) =>
      sentencesOf(step, spell, theme).map(
        (sentence) => `${theme.muted(String(step[0]!.round).padStart(3))} ${sentence}`,
      ),
    );
  if (playback.isAtEnd) lines.push(`    ${theme.selected(` ${verdict(battle)} `)}`);
  return lines.slice(-room);
}
