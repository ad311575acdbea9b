import { opponentOf } from '../../core/battleslugs/seats.js';
import { columnNames, parseColumn, parseRow, type Square } from '../../core/battleslugs/square.js';
import { CommandError, type PlainCommand } from '../../terminal/command-table.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import {
  describeOpenShapes,
  describeRunnersUp,
  describeSlugsLeft,
  describeStatus,
} from '../pictures/battle-words.js';
import { describeLine, describeSlugState } from '../pictures/narration.js';
import { describeTip } from '../pictures/phrases.js';
import {
  drawPlainMap,
  drawPlainShape,
  plainHeatLegend,
  plainShotLegend,
} from '../board/plain-board.js';
import type { Tip } from '../computer/tip.js';
import type { SeatView } from '../play/views.js';

/** Every command of a battle but the shot. Made anew for each shot, so that a tip counts once. */
export class BattleCommands {
  readonly #dialogue: Dialogue;
  readonly #theme: Theme;
  readonly #look: () => SeatView;
  #tip: Tip | undefined;

  constructor(dialogue: Dialogue, theme: Theme, look: () => SeatView) {
    this.#dialogue = dialogue;
    this.#theme = theme;
    this.#look = look;
  }

  /** Those that need not wait for the player's turn. */
  get atAnyTime(): PlainCommand[] {
    const { hunt } = this.#look();
    return [
      {
        name: 'status',
        help: 'the score, the turn, and the hits that may be on a living slug',
        run: () => this.#status(),
      },
      {
        name: 'shapes',
        aliases: hunt && ['slugs'],
        help: 'describe the shapes you are looking for, if they are open',
        run: () => describeOpenShapes(this.#look()),
      },
      {
        name: 'row',
        example: '7',
        help: 'read out your shots in a row',
        run: (text) => this.#row(text),
      },
      {
        name: 'column',
        aliases: ['col'],
        example: 'B',
        help: 'read out your shots in a column',
        run: (text) => this.#column(text),
      },
      ...(hunt
        ? [{ name: 'map', help: 'draw your shots so far', run: () => this.#map() }]
        : this.#ofBothBoards),
      { name: 'resign', help: `give up this ${hunt ? 'hunt' : 'game'}`, run: () => this.#resign() },
    ];
  }

  /** Where tips are off, it only says so. */
  get tip(): PlainCommand {
    const view = this.#look();
    const run = (): string[] => {
      this.#tip ??= view.takeTip();
      return [
        describeTip(this.#tip),
        ...describeRunnersUp(this.#tip, view.match.shotsBy(view.seat)),
      ];
    };
    return { name: 'tip', help: view.allowsTips ? 'name the likeliest squares' : undefined, run };
  }

  get #ofBothBoards(): PlainCommand[] {
    const { match, seat, slugs } = this.#look();
    const incoming = match.shotsBy(opponentOf(seat));
    const map = (which: string): string[] => {
      if (which === '') return this.#map();
      if (which !== 'own') throw new CommandError('Type it like this: map, or map own');
      return this.#inPrivate(drawPlainMap(this.#theme, match.variant, { slugs, shots: incoming }));
    };
    return [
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
    ];
  }

  #status(): string[] {
    const view = this.#look();
    // When par becomes known is a matter of timing, which must not change a script's output.
    const par = this.#dialogue.isWithPerson ? view.hunt?.par : undefined;
    return [...(par === undefined ? [] : [`Par is ${par}.`]), ...describeStatus(view)];
  }

  #map(): string[] {
    const [theme, view, tip] = [this.#theme, this.#look(), this.#tip];
    const shots = view.match.shotsBy(view.seat);
    const { deadHits, deadShapes } = deduce(shots);
    const living = (shots.shapes ?? []).flatMap((shape, at) =>
      deadShapes[at] ? [] : [`Shape ${at + 1}:`, ...drawPlainShape(theme, shape, at)],
    );
    return [
      ...living,
      ...drawPlainMap(theme, shots.variant, { shots, deadHits, tip, latest: shots.squares.at(-1) }),
      plainShotLegend(theme),
      ...(tip ? [plainHeatLegend(theme)] : []),
      describeSlugsLeft(view),
    ];
  }

  #row(text: string): string[] {
    const y = parseRow(text, this.#look().match.variant.size);
    return this.#line(`Row ${y + 1}`, (square) => square.y === y);
  }

  #column(text: string): string[] {
    const { size } = this.#look().match.variant;
    const x = parseColumn(text, size);
    return this.#line(`Column ${columnNames(size)[x]!}`, (square) => square.x === x);
  }

  #line(label: string, isOnIt: (square: Square) => boolean): string[] {
    const { match, seat } = this.#look();
    return [describeLine(label, match.variant.squares.filter(isOnIt), match.shotsBy(seat))];
  }

  #resign(): string[] {
    const { match, seat, hunt, resign } = this.#look();
    if (match.isOver) throw new CommandError('The game is over.');
    const question = hunt
      ? `Give up this hunt?${hunt.date ? ' There is no second try.' : ''}`
      : `${match.names[seat]}, resign and let ${match.names[opponentOf(seat)]} win?`;
    return this.#dialogue.confirm(question, resign);
  }

  #inPrivate(lines: string[]): string[] {
    if (!this.#look().sharesScreen || !this.#dialogue.canHide) return lines;
    this.#dialogue.beginPrivate();
    return [...lines, 'Press Enter to hide your board.'];
  }
}
