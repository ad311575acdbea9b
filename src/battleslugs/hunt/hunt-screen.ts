import { Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { Point } from '../../core/point.js';
import { inWords, plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { bar, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import type { Bursts } from '../board/bursts.js';
import { ShapeTray } from '../board/shape-tray.js';
import { describeSetup, describeShotBy, nameWhenAlone } from '../board/shot-words.js';
import { TargetBoard } from '../board/target-board.js';
import type { Review } from '../review/review.js';
import type { HuntView } from './hunt-game.js';
import { explainHunt } from './hunt-words.js';

/** The lines needed below the board: the status, and one for the last shot or a warning. */
const LEAST_LINES = 2;
/** How often the screen is drawn again while the score is being worked out. */
const REFRESH_MS = 250;
const PROGRESS_WIDTH = 20;
/** Shown in place of the shapes to find, when those are hidden. */
const EXAMPLE_SHAPES = ['E SE E NE', 'SE E N E', 'S E NE SE'];

export function drawHuntHeading(theme: Theme, hunt: HuntView): string {
  const par = hunt.par === undefined ? '' : `   ${theme.warm(`Par ${hunt.par}`)}`;
  return theme.strong(hunt.daily ? `Daily hunt, ${hunt.daily.date}` : 'Hunt') + par;
}

/** A hunt in play. It finishes when the hunt is over, and can be shown while it is being scored. */
export class HuntScreen extends BoardScreen<'over'> {
  readonly #hunt: HuntView;
  readonly #target: TargetBoard;
  readonly #bursts: Bursts;
  #review: Review | undefined;

  constructor(theme: Theme, hunt: HuntView, bursts: Bursts) {
    super(theme, hunt);
    this.#bursts = bursts;
    this.#hunt = hunt;
    this.#target = new TargetBoard(theme, hunt);
  }

  /** Shows the progress of the review, once the hunt is over. */
  follow(review: Review): void {
    this.#review = review;
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.delay ?? (this.#hunt.isOver ? REFRESH_MS : undefined);
  }

  protected board(area: Size): string[] {
    const { theme } = this;
    const { shots } = this.#hunt;
    const { focus } = this.#target;
    const layout = this.#layout(area);
    const { cell, textWidth } = layout;
    const scene = this.#bursts.drawOn(this.#target.draw());
    const latest = shots.squares.at(-1);
    if (latest && latest !== focus) scene.frame(latest, 'latest');
    const news = [
      ...this.#status(textWidth),
      ...this.#target.advice(textWidth, cell),
      this.#latestNews(),
    ];
    const panel = {
      scene,
      focus,
      title: theme.strong('Your shots'),
      note: plural(shots.count, 'shot'),
      footer: this.#target.footer,
    };
    return layout.compose({
      heading: describeSetup(shots.variant),
      panels: [panel],
      aside: this.#drawGuide(layout),
      below: [...fitHeight(news, Math.max(news.length, 3)), this.#target.legend(cell, scene)],
    });
  }

  protected boardKeys(): KeyBinding[] {
    if (this.#hunt.isOver) return [];
    const { move, act, turn, shape, tip, undo, mark, rubOut, rest } = this.#target.keys(
      (square) => {
        this.#hunt.fire(square);
        this.#bursts.addLatest(this.#hunt.shots);
        if (this.#hunt.isOver) this.finish('over');
      },
    );
    return [move, act, turn, shape, tip, undo, mark, rubOut, ...rest];
  }

  protected about(area: Size): string[] {
    const legend = this.#target.explainSigns(this.#layout(area).cell);
    return explainHunt(this.theme, this.#hunt.shots.variant, legend);
  }

  protected override resignation(): Resignation | undefined {
    const run = (): void => {
      this.#hunt.giveUp();
      this.finish('over');
    };
    const noRetry = this.#hunt.daily ? ' There is no second try.' : '';
    const cost = `This ends the hunt, and shows the slugs.${noRetry}`;
    return this.#hunt.isOver ? undefined : { text: 'Give up', cost, run };
  }

  #layout(area: Size): BoardLayout {
    const { size } = this.#hunt.shots.variant;
    return new BoardLayout(this.theme, area, { size, lines: LEAST_LINES });
  }

  #status(width: number): string[] {
    const { warm, bad } = this.theme;
    if (this.#review)
      return [warm(`Working out your score ${bar(this.#review.progress, PROGRESS_WIDTH)}`)];
    return this.refusal ? [bad(this.refusal)] : this.#target.status(width);
  }

  /** The last shot's answer or, before the first, how to try something out. */
  #latestNews(): string {
    const { theme } = this;
    const { player, shots } = this.#hunt;
    const square = shots.squares.at(-1);
    if (square) {
      const result = shots.resultAt(square)!;
      const name = nameWhenAlone(player);
      return (result === 'miss' ? theme.plain : theme.warm)(
        name + describeShotBy(name, square, result),
      );
    }
    return theme.muted(
      shots.shapes
        ? 'To try a shape on the board before you fire, press S or click on it.'
        : 'To try a shape before you fire, pencil it in with P or a right click.',
    );
  }

  /** Draws the par, the task and the shapes, and records where things are for the mouse. */
  #drawGuide(layout: BoardLayout): string[] {
    const { theme } = this;
    const { shapes, variant } = this.#hunt.shots;
    const squares = `${inWords(SLUG_LENGTH)} squares`;
    const task = shapes
      ? [`Salt all ${squares} of each hidden slug.`, 'They may be turned, but never mirrored.']
      : [
          `Salt ${inWords(variant.slugCount)} hidden slugs. Each is any`,
          `chain of ${squares}, such as these.`,
        ];
    const top = [drawHuntHeading(theme, this.#hunt), ...wrap(task, layout.aside.width)];
    const tiles = shapes
      ? this.#target.tiles
      : EXAMPLE_SHAPES.map((steps, index) => ({ shape: Shape.parse(steps), index, caption: '' }));
    const area = { ...layout.aside, height: layout.aside.height - top.length };
    const tray = new ShapeTray(tiles, area, layout.cell);
    const corner = layout.asideCorner.plus(new Point(0, top.length));
    this.#target.controls.drawnAt(layout.squaresOf(0), tray, corner);
    return [...top, ...tray.draw(theme)];
  }
}
