import { flow, wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { box, centre, indent, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { asSeenBy, BoardScene } from '../board/board-scene.js';
import type { Bursts } from '../board/bursts.js';
import { describeKills, describeSetup, nameWhenAlone } from '../board/shot-words.js';
import { drawLargeText } from '../play/large-text.js';
import type { NextPlace } from '../play/session.js';
import { shareKey } from '../play/share-screen.js';
import type { SoloEnding } from '../play/solo-play.js';
import { drawBanner } from '../play/title.js';
import { MEASURES } from '../review/review-words.js';
import type { HuntGame } from './hunt-game.js';
import { HuntCard, huntHeadline } from './hunt-words.js';

/** The lines needed besides the board: the banner, and room for the longest card. */
const LEAST_LINES = 2;

/** A number in large digits, above its label. ASCII has no characters to draw them with. */
function drawFigure(theme: Theme, number: number, label: string, style: Style): string[] {
  const rows = drawLargeText(theme, String(number), 3) ?? [String(number)];
  const width = Math.max(rows[0]!.length, label.length);
  return [...rows.map((row) => style(centre(row, width))), centre(label, width)];
}

/** A scored hunt: its board uncovered, its score and its card. */
export class HuntResultScreen extends Screen<'share' | 'another' | 'replay' | NextPlace> {
  readonly #game: HuntGame;
  readonly #ending: SoloEnding;
  /** The sparks of the last shot, which may still be flying. */
  readonly #bursts: Bursts;

  constructor(theme: Theme, game: HuntGame, ending: SoloEnding, bursts: Bursts) {
    super(theme);
    this.#game = game;
    this.#ending = ending;
    this.#bursts = bursts;
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.delay;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const { note, remarks } = this.#ending;
    const card = new HuntCard(this.#game, note());
    const { shots, variant, board, player, overPar = Infinity } = this.#game;
    const layout = new BoardLayout(theme, area, { size: variant.size, lines: LEAST_LINES });
    const { width, height } = layout.aside;
    const scene = this.#bursts.drawOn(
      new BoardScene(variant).slugs(asSeenBy(shots, board.slugs), shots).shots(shots),
    );
    const frame = { width, title: 'Your card', style: theme.good };
    const parts = [
      flow(this.#drawFigures(overPar <= 0), width, { width: 4, height: 0 }),
      box(indent(card.draw(theme, width - 4), 1), frame),
      remarks().flatMap((remark) => wrap(remark, width)),
    ];
    const spaced = parts.flatMap((part) => ['', ...part]);
    const column = spaced.length < height ? spaced : parts.flat();
    const title = theme.strong('Your shots');
    return layout.compose({
      heading: describeSetup(variant),
      above: [
        centre(
          drawBanner(theme, huntHeadline(this.#game, nameWhenAlone(player)), overPar <= 0),
          layout.width,
        ),
      ],
      panels: [{ scene, title, note: describeKills(shots) }],
      aside: column,
      // A long run of shots makes the column taller than a small board, so the rest goes below.
      below: indent(column.slice(height), layout.textWidth - width),
    });
  }

  protected keys(): KeyBinding[] {
    const { daily, shots } = this.#game;
    return [
      shareKey(() => this.finish('share')),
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

  #drawFigures(madePar: boolean): string[][] {
    const { theme } = this;
    const { shots, par, accuracy } = this.#game;
    const parFigure = drawFigure(theme, par!, 'par', theme.muted);
    if (shots.count === 0) return [parFigure];
    const label = shots.count === 1 ? 'shot' : 'shots';
    return [
      drawFigure(theme, shots.count, label, madePar ? theme.good : theme.warm),
      parFigure,
      drawFigure(theme, Math.round(accuracy! * 100), '% accuracy', theme.cool),
    ];
  }
}
