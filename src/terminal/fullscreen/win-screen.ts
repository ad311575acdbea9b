import { opponentOf, type Seat } from '../../core/battleslugs/seat.js';
import type { Outcome } from '../../play/outcome.js';
import { BoardLayout } from '../../render/battleslugs/board-layout.js';
import { openBoard } from '../../render/battleslugs/board-picture.js';
import { describeResult } from '../../render/battleslugs/phrases.js';
import { centre, type Size } from '../../render/layout.js';
import type { Theme } from '../../render/theme.js';
import type { NextStep } from '../front-end.js';
import { BURST_FRAME_MS, Bursts } from './bursts.js';
import { button, hint, type KeyHint } from './key-bar.js';
import type { Key } from './keys.js';
import { Screen } from './screen.js';

/** The result, over both boards. Enter does nothing here: the winning shot may have been doubled. */
export class WinScreen extends Screen<NextStep> {
  readonly #outcome: Outcome;
  readonly #choices: ReadonlyMap<KeyHint, NextStep>;
  readonly #bursts = new Bursts();

  constructor(theme: Theme, outcome: Outcome, hasMenu: boolean) {
    super(theme);
    this.#outcome = outcome;
    const choices = new Map<KeyHint, NextStep>();
    if (!outcome.game.pact) choices.set(button('R', 'rematch'), 'rematch');
    choices.set(button('W', 'watch the replay'), 'replay');
    if (hasMenu) choices.set(hint('M', 'menu'), 'leave');
    this.#choices = choices;
    this.#bursts.add(outcome.game.shots.at(-1)!);
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.isActive ? BURST_FRAME_MS : undefined;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const layout = new BoardLayout(theme, area);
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

  protected onKey(key: Key): void {
    for (const [{ press }, step] of this.#choices) if (press === key.name) this.finish(step);
  }

  #panel(layout: BoardLayout, shooter: Seat): string[] {
    const { theme } = this;
    const { game, slugs, winner } = this.#outcome;
    const owner = opponentOf(shooter);
    const picture = openBoard(theme, slugs[owner], game.match.shotsBy(shooter));
    this.#bursts.drawOn(picture, shooter);
    return layout.boardPanel(picture, {
      title: `${game.match.names[owner]}'s slugs`,
      footer: `${game.match.livingSlugs(owner)} left`,
      style: owner === winner ? theme.good : theme.muted,
    });
  }
}
