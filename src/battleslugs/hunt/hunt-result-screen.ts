import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { box, centre, indent, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { describeKills, describeScore, describeSetup } from '../board/shot-words.js';
import { drawBanner } from '../play/title.js';
import { MEASURES } from '../review/review-words.js';
import type { HuntGame } from './hunt-game.js';
import { huntHeadline } from './hunt-words.js';

/** The banner above the board. */
const LEAST_LINES = 1;

/** What the result screen says beside the board. */
export interface HuntEnding {
  readonly card: readonly string[];
  /** Sentences on the streak and the personal best. It is asked again for each frame. */
  readonly remarks: () => readonly string[];
  readonly shareKey: KeyBinding;
}

/** A scored hunt: its board uncovered, and its card. Enter does nothing here. */
export class HuntResultScreen extends Screen<'another' | 'replay' | 'menu' | 'back'> {
  readonly #game: HuntGame;
  readonly #ending: HuntEnding;

  constructor(theme: Theme, game: HuntGame, ending: HuntEnding) {
    super(theme);
    this.#game = game;
    this.#ending = ending;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const game = this.#game;
    const { shots, variant, board, overPar = Infinity } = game;
    const layout = new BoardLayout(theme, area, { size: variant.size, lines: LEAST_LINES });
    const { width } = layout.aside;
    const scene = new BoardScene(variant).slugs(board.slugs, shots).shots(shots);
    const footer = shots.count > 0 ? describeScore(shots) : '';
    const card = this.#ending.card
      .flatMap((line) => wrap(line, width - 4))
      .map((line) => ` ${line}`);
    const remarks = this.#ending.remarks().flatMap((remark) => wrap(remark, width));
    const column = [...box(card, { width, title: 'Your card', style: theme.good }), '', ...remarks];
    // A long run of shots makes the column taller than a small board, so the rest goes below.
    const overflow = column.slice(layout.aside.height);
    return layout.compose({
      heading: describeSetup(variant),
      above: [centre(drawBanner(theme, huntHeadline(game), overPar <= 0), layout.width)],
      panels: [
        { scene, title: theme.warm(`Par ${game.par!}`), note: describeKills(shots), footer },
      ],
      aside: column,
      below: indent(overflow, layout.textWidth - width),
    });
  }

  protected keys(): KeyBinding[] {
    const { daily, shots } = this.#game;
    return [
      this.#ending.shareKey,
      {
        label: 'W',
        bar: 'replay',
        isButton: true,
        isOff: shots.count === 0,
        run: () => this.finish('replay'),
      },
      {
        label: 'R',
        bar: 'hunt again',
        isButton: true,
        isOff: daily !== undefined,
        run: () => this.finish('another'),
      },
      { label: 'M', bar: 'menu', run: () => this.finish('menu') },
      { label: 'Esc', help: 'go back to where you came from', run: () => this.finish('back') },
    ];
  }

  protected about(): string[] {
    return [
      this.theme.strong('The result'),
      "One hunt's score against par is mostly luck. Accuracy says more about skill.",
      MEASURES[0]!,
      'The replay shows the chances before each shot, and marks your mistakes.',
    ];
  }
}
