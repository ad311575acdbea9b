import { opponentOf, type Seat } from '../../core/battleslugs/players.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import { centre, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../pictures/board-layout.js';
import { openBoard } from '../pictures/board-picture.js';
import { howToPlay } from '../pictures/help-pages.js';
import { describeResult } from '../pictures/phrases.js';
import { OpenMenu, type NextStep } from '../play/front-end.js';
import type { Outcome } from '../play/views.js';
import { BURST_FRAME_MS, Bursts } from './bursts.js';

/** The result, over both boards. Enter does nothing here: the winning shot may have been doubled. */
export class WinScreen extends Screen<NextStep> {
  readonly #outcome: Outcome;
  readonly #choices: ReadonlyMap<KeyHint, NextStep>;
  readonly #bursts = new Bursts();

  constructor(theme: Theme, outcome: Outcome) {
    super(theme);
    this.#outcome = outcome;
    const choices = new Map<KeyHint, NextStep>();
    if (outcome.allowsRematch) choices.set(button('R', 'rematch'), 'rematch');
    choices.set(button('W', 'watch the replay'), 'replay');
    choices.set(hint('M', 'menu'), 'leave');
    this.#choices = choices;
    for (const shot of outcome.shots.slice(-1)) this.#bursts.add(shot);
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.isActive ? BURST_FRAME_MS : undefined;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const layout = new BoardLayout(theme, area, this.#outcome.match.variant.size);
    const [winner, first, second, remark] = describeResult(this.#outcome);
    const isSuspect = (this.#outcome.verdict?.kind ?? 'verified') !== 'verified';
    const result = [
      theme.warning(theme.strong(`  ★ ★ ★  ${winner!}  ★ ★ ★  `)),
      first!,
      second!,
      (isSuspect ? theme.bad : theme.muted)(remark!),
    ];
    return layout.compose('Game over', [
      ...layout.pair(this.#panel(layout, 0), this.#panel(layout, 1)),
      '',
      ...result.map((line) => centre(line, layout.width)),
    ]);
  }

  protected hints(): KeyHint[] {
    return [...this.#choices.keys()];
  }

  protected help(): string[] {
    return howToPlay(this.theme);
  }

  protected onKey(key: Key): void {
    if (key.name === 'm') throw new OpenMenu();
    for (const [{ press }, step] of this.#choices) if (press === key.name) this.finish(step);
  }

  #panel(layout: BoardLayout, shooter: Seat): string[] {
    const { theme } = this;
    const { match, slugs, winner } = this.#outcome;
    const owner = opponentOf(shooter);
    const picture = openBoard(theme, slugs[owner], match.shotsBy(shooter));
    this.#bursts.drawOn(picture, shooter);
    return layout.boardPanel(picture, {
      title: `${match.names[owner]}'s slugs`,
      footer: `${match.livingSlugs(owner)} left`,
      style: owner === winner ? theme.good : theme.muted,
    });
  }
}
