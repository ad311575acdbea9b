import type { Move } from '../../core/battleslugs/match.js';
import { opponentOf } from '../../core/battleslugs/players.js';
import { Square } from '../../core/battleslugs/square.js';
import { inWords } from '../../core/text.js';
import { unlessAborted } from '../../core/waiting.js';
import { CommandTable, type PlainCommand } from '../../terminal/command-table.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { describeMove, describeTurn } from '../pictures/phrases.js';
import type { GameView, PlacingView, SeatView } from '../play/views.js';
import { lookingCommands, tipCommand } from './battle-commands.js';
import { placingCommands, placingPrompt } from './placing-commands.js';

/** One game, in sentences. */
export class PlainView implements GameView {
  readonly #dialogue: Dialogue;
  readonly #theme: Theme;
  readonly #look: () => SeatView;
  readonly #hidesBoards: boolean;
  #hasExplainedBattle = false;

  constructor(dialogue: Dialogue, theme: Theme, look: () => SeatView) {
    this.#dialogue = dialogue;
    this.#theme = theme;
    this.#look = look;
    this.#hidesBoards = look().sharesScreen && dialogue.canHide;
  }

  async place({
    seat,
    match,
    placement,
    random,
    needsHandOver,
    conceded,
  }: PlacingView): Promise<void> {
    const { names } = match;
    const dialogue = this.#dialogue;
    if (this.#hidesBoards && needsHandOver) {
      dialogue.say([
        `Pass the keyboard to ${names[seat]}. ${names[opponentOf(seat)]}, look away!`,
        'Press Enter when you are ready.',
      ]);
      await dialogue.awaitNewPlayer();
    }
    if (this.#hidesBoards) dialogue.drawCurtain();
    dialogue.say([
      `${names[seat]}, hide your ${inWords(placement.variant.slugCount)} slugs.`,
      'Type a square such as B3 to put the head there, or rotate, undo, scatter, help.',
      ...placingPrompt(this.#theme, placement),
    ]);
    const commands = placingCommands(this.#theme, placement, random);
    while (!placement.board) await unlessAborted(dialogue.obey(commands), conceded);
    dialogue.openCurtain();
    dialogue.say([`${names[seat]} is ready.`]);
  }

  async aim(): Promise<Square> {
    const { match, conceded } = this.#look();
    const chosen: Square[] = [];
    const fire = (text: string): string[] => {
      const square = Square.parse(text, match.variant.size);
      match.requireLegal(square);
      chosen.push(square);
      return [];
    };
    const commands = new CommandTable([...this.#looking(), tipCommand(this.#theme, this.#look())], {
      name: 'fire',
      example: 'B7',
      help: 'fire salt at that square',
      run: fire,
    });
    if (!this.#hasExplainedBattle) {
      this.#dialogue.say([
        'Type a square such as B7 to fire, or map, slugs, row 7, column B, help.',
      ]);
    }
    this.#hasExplainedBattle = true;
    this.#dialogue.say([describeTurn(match)]);
    while (chosen.length === 0) {
      await unlessAborted(this.#dialogue.obey(commands), conceded);
      await this.#dialogue.openCurtainOnNextLine();
    }
    return chosen[0]!;
  }

  announce(move: Move): void {
    this.#dialogue.say([describeMove(this.#look().match, move)]);
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    const commands = new CommandTable(this.#looking());
    return this.#dialogue.obeyWhile(unlessAborted(work, this.#look().conceded), commands, [reason]);
  }

  #looking(): PlainCommand[] {
    return lookingCommands(this.#theme, this.#look(), (lines) => {
      if (!this.#hidesBoards) return lines;
      this.#dialogue.drawCurtain();
      return [...lines, 'Press Enter to hide your board.'];
    });
  }
}
