import type { Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { opponentOf, SEATS } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { unlessAborted } from '../../core/waiting.js';
import { CommandError, type PlainCommand } from '../../terminal/command-table.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainMap } from '../board/plain-board.js';
import { gameCommands } from '../board/plain-commands.js';
import { PlainTarget } from '../board/plain-target.js';
import {
  describeHealth,
  describeLastShot,
  describeOpenHits,
  describeProgress,
  shotLine,
} from '../board/shot-words.js';
import { describeTurn } from './match-words.js';
import { describePlace, placingCommands, placingPrompt } from './placing-commands.js';
import { isComputer, type GameView, type SeatView } from './views.js';

/** One match in plain mode, where the game is told in sentences and played by typed commands. */
export class PlainView implements GameView {
  readonly #dialogue: Dialogue;
  readonly #theme: Theme;
  readonly #look: () => SeatView;
  readonly #targets: [PlainTarget?, PlainTarget?] = [];
  #hasListedCommands = false;

  /** `look` gives what the person at the keyboard may see. A resumed battle starts with a recap. */
  constructor(dialogue: Dialogue, theme: Theme, look: () => SeatView) {
    this.#dialogue = dialogue;
    this.#theme = theme;
    this.#look = look;
    const { match, roles } = look();
    const { names } = match;
    const { size, shapes, rules } = match.variant;
    if (match.isOver) return;
    if (isComputer(roles[1])) dialogue.say([`The computer's level is ${roles[1]}.`]);
    if (match.moves.length === 0) return;
    dialogue.say([
      `Resuming ${names.join(' against ')}: ${size} by ${size}, ${shapes} shapes, ${rules} rules.`,
      ...SEATS.flatMap((seat) => describeLastShot(names[seat], match.shotsBy(seat))),
      ...this.#position(),
    ]);
  }

  async place(view: SeatView, placement: Placement, random: Random): Promise<'ready'> {
    const { seat, match } = view;
    const name = match.names[seat];
    const dialogue = this.#dialogue;
    if (view.sharesScreen && dialogue.canHide) await this.#handOver(view, placement);
    dialogue.say([
      `${name}, hide your ${inWords(placement.variant.slugCount)} slugs.`,
      'Type a square such as B3 to put the head there, or rotate, undo, scatter, help.',
      ...placement.slugs.map(describePlace),
      ...placingPrompt(placement),
    ]);
    const commands = placingCommands(this.#theme, placement, random);
    while (!placement.board) await dialogue.obey(commands, view.conceded);
    dialogue.endPrivate();
    dialogue.say([`${name} is ready.`]);
    return 'ready';
  }

  async aim(): Promise<Square> {
    const { match, conceded } = this.#look();
    let chosen: Square | undefined;
    const turnCommands = this.#target.turnCommands((square) => {
      chosen = square;
      return [];
    });
    const commands = gameCommands([...turnCommands, ...this.#commandsAtAnyTime()]);
    const help = 'Type a square such as B7 to fire, or status, slugs, row 7, column B, map, help.';
    const firstTime = this.#hasListedCommands ? [] : [help];
    this.#hasListedCommands = true;
    this.#dialogue.say([...this.#target.news(), ...firstTime, describeTurn(match)]);
    this.#dialogue.setTypist(this.#target);
    while (!chosen) {
      await this.#dialogue.obey(commands, conceded);
      await this.#dialogue.hidePrivateOnNextLine(describeTurn(match));
    }
    return chosen;
  }

  announce({ seat, square, result }: Move): void {
    this.#dialogue.say([shotLine(this.#look().match.names[seat], square, result)]);
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    const commands = gameCommands(this.#commandsAtAnyTime());
    return this.#dialogue.obeyWhile(unlessAborted(work, this.#look().conceded), commands, [reason]);
  }

  get #target(): PlainTarget {
    const { seat, target, match } = this.#look();
    const shapesName = `${match.names[opponentOf(seat)]}'s shapes`;
    return (this.#targets[seat] ??= new PlainTarget(this.#theme, target, shapesName));
  }

  /** The first player of a new game has the keyboard already, so is not waited for. */
  async #handOver({ match: { names }, seat }: SeatView, placement: Placement): Promise<void> {
    const lookAway = `${names[opponentOf(seat)]}, look away!`;
    const hasKeyboard = seat === 0 && placement.slugs.length === 0;
    if (!hasKeyboard) {
      this.#dialogue.say([
        `Pass the keyboard to ${names[seat]}. ${lookAway}`,
        'Press Enter when you are ready.',
      ]);
      await this.#dialogue.awaitNewPlayer();
    }
    this.#dialogue.beginPrivate();
    if (hasKeyboard) this.#dialogue.say([lookAway]);
  }

  /** The commands that need not wait for the player's turn. */
  #commandsAtAnyTime(): PlainCommand[] {
    const { match, seat, slugs } = this.#look();
    const incoming = match.shotsBy(opponentOf(seat));
    const map = (which: string): string[] => {
      const left = `${match.names[opponentOf(seat)]} has ${this.#target.slugsLeft}`;
      if (which === '') return [...this.#target.drawMap(), left];
      if (which !== 'own') throw new CommandError('Type it like this: map, or map own');
      return this.#inPrivate(drawPlainMap(this.#theme, match.variant, { slugs, shots: incoming }));
    };
    return [
      {
        name: 'status',
        help: 'the score, the turn, and the hits that may be on a living slug',
        run: () => [...this.#position(), match.isOver ? 'The game is over.' : describeTurn(match)],
      },
      ...this.#target.lookingCommands(),
      {
        name: 'slugs',
        help: 'read out your own slugs, segment by segment',
        run: () => this.#inPrivate(slugs.map((slug, at) => describeSlugState(slug, at, incoming))),
      },
      {
        name: 'map',
        example: 'own',
        isOptional: true,
        help: 'draw your shots so far, or your own board',
        run: map,
      },
      { name: 'resign', help: 'give up this game', run: () => this.#resign() },
    ];
  }

  #position(): string[] {
    const { match, seat } = this.#look();
    return [
      ...SEATS.map((each) => describeProgress(match.names[each], match.shotsBy(each))),
      ...describeOpenHits(match.names[seat], match.shotsBy(seat)),
    ];
  }

  #resign(): string[] {
    const { match, seat, resign } = this.#look();
    if (match.isOver) throw new CommandError('The game is over.');
    const question = `${match.names[seat]}, resign and let ${match.names[opponentOf(seat)]} win?`;
    return this.#dialogue.confirm(question, resign);
  }

  /** At one keyboard, these lines are wiped from the screen as soon as the next line is typed. */
  #inPrivate(lines: string[]): string[] {
    if (!this.#look().sharesScreen || !this.#dialogue.canHide) return lines;
    this.#dialogue.beginPrivate();
    return [...lines, 'Press Enter to hide your board.'];
  }
}

function describeSlugState(slug: Slug, index: number, incoming: ShotHistory): string {
  const segments = slug.squares.map(
    (square) => `${square.name} ${incoming.resultAt(square) ? 'dead' : 'alive'}`,
  );
  return `Slug ${index + 1}, ${describeHealth(slug, incoming)}: ${segments.join(', ')}.`;
}
