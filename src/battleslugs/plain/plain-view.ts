import type { Move } from '../../core/battleslugs/match.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import { Square } from '../../core/battleslugs/square.js';
import { inWords } from '../../core/text.js';
import { unlessAborted } from '../../core/waiting.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { describeOpenShapes, introduceHunt, recap } from '../pictures/battle-words.js';
import { describePlace } from '../pictures/narration.js';
import { describeMove, describeTurn } from '../pictures/phrases.js';
import type { GameView, PlacingView, SeatView } from '../play/views.js';
import { BattleCommands } from './battle-commands.js';
import { gameCommands, looksLikeSquare } from './commands.js';
import { placingCommands, placingPrompt } from './placing-commands.js';

/** One game, in sentences. */
export class PlainView implements GameView {
  readonly #dialogue: Dialogue;
  readonly #theme: Theme;
  readonly #look: () => SeatView;
  /** For each seat that has had a turn, the open shapes that it knows to be dead. */
  readonly #told = new Map<Seat, readonly boolean[]>();

  constructor(dialogue: Dialogue, theme: Theme, look: () => SeatView) {
    this.#dialogue = dialogue;
    this.#theme = theme;
    this.#look = look;
  }

  /** Says what a hunt is, or where a resumed game had got to. */
  introduce(): void {
    const view = this.#look();
    const { match, hunt } = view;
    if (match.isOver) return;
    if (match.moves.length > 0) this.#dialogue.say(recap(view));
    else if (hunt) this.#dialogue.say(introduceHunt(match, hunt));
  }

  async place(view: PlacingView): Promise<void> {
    const { seat, match, placement } = view;
    const name = match.names[seat];
    const dialogue = this.#dialogue;
    if (view.sharesScreen && dialogue.canHide) await this.#screenOff(view);
    dialogue.say([
      `${name}, hide your ${inWords(placement.variant.slugCount)} slugs.`,
      'Type a square such as B3 to put the head there, or rotate, undo, scatter, help.',
      ...placement.slugs.map(describePlace),
      ...placingPrompt(placement),
    ]);
    const commands = placingCommands(this.#theme, placement, view.random);
    while (!placement.board) await dialogue.obey(commands, view.conceded);
    dialogue.endPrivate();
    dialogue.say([`${name} is ready.`]);
  }

  async aim(): Promise<Square> {
    const view = this.#look();
    const { match, conceded } = view;
    let chosen: Square | undefined;
    const fire = (text: string): string[] => {
      const square = Square.parse(text, match.variant.size);
      match.requireLegal(square);
      chosen = square;
      return [];
    };
    const { atAnyTime, tip } = this.#commands();
    const commands = gameCommands([
      {
        name: 'fire',
        example: 'B7',
        help: 'fire salt at that square',
        claims: looksLikeSquare,
        run: fire,
      },
      ...atAnyTime,
      tip,
    ]);
    this.#dialogue.say(this.#briefing(view));
    while (!chosen) {
      await this.#dialogue.obey(commands, conceded);
      await this.#dialogue.hidePrivateOnNextLine();
    }
    return chosen;
  }

  announce(move: Move): void {
    this.#dialogue.say([describeMove(this.#look().match, move)]);
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    const commands = gameCommands(this.#commands().atAnyTime);
    return this.#dialogue.obeyWhile(unlessAborted(work, this.#look().conceded), commands, [reason]);
  }

  #commands(): BattleCommands {
    return new BattleCommands(this.#dialogue, this.#theme, this.#look);
  }

  async #screenOff({ match: { names }, seat, needsHandOver }: PlacingView): Promise<void> {
    if (needsHandOver) {
      this.#dialogue.say([
        `Pass the keyboard to ${names[seat]}. ${names[opponentOf(seat)]}, look away!`,
        'Press Enter when you are ready.',
      ]);
      await this.#dialogue.awaitNewPlayer();
    }
    this.#dialogue.beginPrivate();
  }

  /** What a player has not yet been told, before their shot. */
  #briefing(view: SeatView): string[] {
    const { match, seat, hunt } = view;
    const shots = match.shotsBy(seat);
    const dead = shots.shapes ? deduce(shots).deadShapes : [];
    const told = this.#told.get(seat);
    const lines = told
      ? dead.flatMap((isDead, at) => (isDead && !told[at] ? [`Shape ${at + 1} must be dead.`] : []))
      : shots.shapes
        ? describeOpenShapes(view)
        : [];
    if (this.#told.size === 0)
      lines.push(
        `Type a square such as B7 to fire, or status, ${hunt ? 'shapes' : 'slugs'}, row 7, column B, map, help.`,
      );
    this.#told.set(seat, dead);
    // In a hunt the turn never changes.
    return hunt && told ? lines : [...lines, describeTurn(match)];
  }
}
