import { plural } from '../../core/text.js';
import { attackIn, type BattleEvent, type Step } from '../../core/trekwars/events.js';
import { wrap } from '../../terminal/flow.js';
import { box, fitHeight, indent, type Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { narrate, styleOfEvent } from '../wording/battle-report.js';
import { shortName } from '../wording/phrases.js';

/** The longest sentence about a change, without its two names. */
const WORDS_WIDTH = 21;
const MOST_NAMED = 6;

/** One attack, one move by all the ships, or the moves of several rounds in which nothing changes. */
interface LogEntry {
  readonly step: Step;
  /** How many of the battle's steps have been played after its first step, and after its last. */
  readonly first: number;
  last: number;
}

/** Which part of the log to show. `since` and `until` count the battle's steps. */
export interface LogRange {
  /** The steps after this many are the news. Earlier ones fill any room that is left. */
  readonly since: number;
  readonly until: number;
  /** Sentences to show after the last step. */
  readonly notes: readonly string[];
  /** How many pages back the reader has turned, in news too long to fit. */
  readonly page?: number;
}

function isQuietMove(step: Step): boolean {
  return step.every((event) => event.type === 'move' && event.healed === 0);
}

function whoDoes(events: readonly BattleEvent[], verb: string, shorten: Style): string {
  if (events.length === 0) return '';
  const names = events.map(({ ship }) => shorten(ship));
  const who = names.length > MOST_NAMED ? `${names.length} of them` : names.join(', ');
  return ` ${who} ${verb}${names.length === 1 ? 's' : ''}.`;
}

/** Shorter than plain mode's sentences, so that each change takes one line of the smallest screen. */
function describeStep(step: Step, shorten: Style): string {
  const attack = attackIn(step);
  if (!attack) {
    const held = step.filter(({ type }) => type === 'hold');
    const healed = step.filter((event) => event.type === 'move' && event.healed > 0);
    return `Ships move.${whoDoes(held, 'hold', shorten)}${whoDoes(healed, 'heal', shorten)}`;
  }
  if (!('health' in attack)) return narrate(attack, shorten);
  const ship = shorten(attack.ship);
  const target = attack.target === attack.ship ? 'itself' : shorten(attack.target);
  if (attack.health === 0) return `${ship} destroys ${target}!`;
  const verb = { hit: 'hits', torpedo: 'torpedoes', repair: 'repairs' }[attack.type];
  const before = attack.health + ('damage' in attack ? attack.damage : -attack.healed);
  return `${ship} ${verb} ${target}: ${before} → ${attack.health}`;
}

function styleOfStep(step: Step, theme: Theme): Style {
  if (!attackIn(step)) return theme.plain;
  return step.length > 1 ? theme.hit : styleOfEvent(step[0]!, theme);
}

/**
 * What the screen tells of a battle. A ship that does nothing is logged only when its reason
 * changes, and rounds in which nothing else happens share one entry.
 */
export class BattleLog {
  readonly #steps: readonly Step[];
  readonly #entries: LogEntry[] = [];

  constructor(steps: readonly Step[]) {
    this.#steps = steps;
    const idleReasons = new Map<string, string | undefined>();
    for (const [at, step] of steps.entries()) {
      const attack = attackIn(step);
      const reason = attack?.type === 'no-effect' ? attack.reason : undefined;
      if (reason && idleReasons.get(attack!.ship) === reason) continue;
      if (attack) idleReasons.set(attack.ship, reason);
      const latest = this.#entries.at(-1);
      if (latest && isQuietMove(step) && isQuietMove(latest.step)) latest.last = at + 1;
      else this.#entries.push({ step, first: at + 1, last: at + 1 });
    }
  }

  /** For each entry, how many steps have been played when it ends. */
  get positions(): number[] {
    return this.#entries.map(({ last }) => last);
  }

  /** A bar marks the news. If that does not fit, idle ships are left out, and then it takes pages. */
  draw({ since, until, notes, page = 0 }: LogRange, size: Size, theme: Theme): string[] {
    const margin = Math.max(2, String(this.#steps.at(-1)?.[0]!.round ?? 0).length) + 1;
    const [width, height] = [size.width - 2 - margin, size.height - 2];
    const shorten: Style = (name) => shortName(name, Math.floor((width - WORDS_WIDTH) / 2));
    const linesOf = ({ step, last }: LogEntry): string[] => {
      const { round } = step[0]!;
      const quiet = this.#steps[Math.min(last, until) - 1]![0]!.round - round;
      const lull = quiet > 0 ? ` Nothing new for ${plural(quiet, 'round')}.` : '';
      const [bar, style] = last > since ? ['▌', styleOfStep(step, theme)] : [' ', theme.muted];
      return wrap(describeStep(step, shorten) + lull, width).map(
        (line, at) => `${at ? '' : round}${bar}`.padStart(margin) + style(line),
      );
    };
    const earlier = this.#entries.filter(({ last }) => last <= since).slice(-height);
    const recent = this.#entries.filter(({ first, last }) => last > since && first <= until);
    const noteLines = notes.flatMap((note) => wrap(note, width)).map((line) => theme.strong(line));
    const newsOf = (entries: LogEntry[]): string[] => [
      ...entries.flatMap(linesOf),
      ...indent(noteLines, margin),
    ];
    const changes = recent.filter(({ step }) => step[0]!.type !== 'no-effect');
    const news = newsOf(newsOf(recent).length > height ? changes : recent);
    const pages = Math.max(1, Math.ceil(news.length / height));
    const back = page % pages;
    const lines = [...earlier.flatMap(linesOf), ...news];
    const shown = lines.slice(0, lines.length - back * height).slice(-height);
    const title = pages > 1 ? `Log, page ${pages - back} of ${pages}: L turns back` : 'Log';
    return box(fitHeight(shown, height), { width: size.width, title, style: theme.muted });
  }
}
