import type { Move } from '../../core/battleslugs/match.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seat.js';
import { Square } from '../../core/battleslugs/square.js';
import { CommandTable, type PlainCommand } from '../../terminal/command-table.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { describeMove, describeTurn } from '../pictures/phrases.js';
import { needsHandOver } from '../play/front-end.js';
import type { Game } from '../play/game.js';
import type { GameView } from '../play/player.js';
import { lookingCommands, tipCommand } from './battle-commands.js';
import { placingCommands, placingPrompt } from './placing-commands.js';

/** One game, in sentences. */
export class PlainView implements GameView {
  readonly #dialogue: Dialogue;
  readonly #theme: Theme;
  readonly #game: Game;
  readonly #hidesBoards: boolean;
  #hasExplainedBattle = false;

  constructor(dialogue: Dialogue, theme: Theme, game: Game) {
    this.#dialogue = dialogue;
    this.#theme = theme;
    this.#game = game;
    this.#hidesBoards = game.sharesScreen && dialogue.canHide;
  }

  async place(seat: Seat): Promise<void> {
    const dialogue = this.#dialogue;
    const { names } = this.#game.match;
    const placement = this.#game.placementOf(seat)!;
    if (this.#hidesBoards && needsHandOver(this.#game, seat)) {
      dialogue.say([
        `Pass the keyboard to ${names[seat]}. ${names[opponentOf(seat)]}, look away!`,
        'Press Enter when you are ready.',
      ]);
      await dialogue.awaitNewPlayer();
    }
    if (this.#hidesBoards) dialogue.drawCurtain();
    dialogue.say([
      `${names[seat]}, hide your five slugs.`,
      'Type a square such as B3 to put the head there, or rotate, undo, scatter, help.',
      ...placingPrompt(this.#theme, placement),
    ]);
    const commands = placingCommands(this.#theme, placement, this.#game.randomFor('scatter', seat));
    while (!placement.board) await dialogue.obey(commands);
    dialogue.openCurtain();
    dialogue.say([`${names[seat]} is ready.`]);
  }

  async aim(): Promise<Square> {
    const { match } = this.#game;
    const chosen: Square[] = [];
    const fire = (text: string): string[] => {
      const square = Square.parse(text);
      match.requireLegal(square);
      chosen.push(square);
      return [];
    };
    const commands = new CommandTable(
      [...this.#looking(match.turn), tipCommand(this.#theme, this.#game)],
      {
        name: 'fire',
        example: 'B7',
        help: 'fire salt at that square',
        run: fire,
      },
    );
    if (!this.#hasExplainedBattle) {
      this.#dialogue.say([
        'Type a square such as B7 to fire, or map, slugs, row 7, column B, help.',
      ]);
    }
    this.#hasExplainedBattle = true;
    this.#dialogue.say([describeTurn(match)]);
    while (chosen.length === 0) {
      await this.#dialogue.obey(commands);
      await this.#dialogue.openCurtainOnNextLine();
    }
    return chosen[0]!;
  }

  announce(move: Move): void {
    this.#dialogue.say([describeMove(this.#game.match, move)]);
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    const commands = new CommandTable(this.#looking(this.#game.pact!.seat));
    return this.#dialogue.obeyWhile(work, commands, [reason]);
  }

  #looking(seat: Seat): PlainCommand[] {
    return lookingCommands(this.#theme, this.#game, seat, (lines) => {
      if (!this.#hidesBoards) return lines;
      this.#dialogue.drawCurtain();
      return [...lines, 'Press Enter to hide your board.'];
    });
  }
}
