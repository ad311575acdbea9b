import { describe } from '@jest/globals';
import { inspect } from 'node:util';
import { Board } from '../../src/core/battleslugs/board.js';
import { Match } from '../../src/core/battleslugs/match.js';
import { Placement } from '../../src/core/battleslugs/placement.js';
import { Shape } from '../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../src/core/battleslugs/shots.js';
import { Slug } from '../../src/core/battleslugs/slug.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { Variant } from '../../src/core/battleslugs/variant.js';
import { Random } from '../../src/core/random.js';
import { Alignment } from '../../src/core/trekwars/ships/alignment.js';
import { Battleship } from '../../src/core/trekwars/ships/battleship.js';
import { Cruiser } from '../../src/core/trekwars/ships/cruiser.js';
import { shownStateOf } from '../../src/core/trekwars/ships/ship.js';
import { after, black, white } from '../support/cases.js';

const printed = (value) => inspect(value, { breakLength: Infinity, compact: true });

describe('shownStateOf', () => {
  black.valid('INS-1 a new ship', () => shownStateOf(new Cruiser('Swift', 6, 8, Alignment.Them)), {
    name: 'Swift',
    alignment: 'them',
    x: 6,
    y: 8,
    health: 50,
    maxHealth: 50,
    range: 50,
    attackPower: 5,
  });
});

describe('showInConsole', () => {
  /** What is printed for a new cruiser, Swift, of them at (6, 8)? */
  black.valid(
    'INS-2 a ship',
    () => printed(new Cruiser('Swift', 6, 8, Alignment.Them)),
    "Cruiser { name: 'Swift', alignment: 'them', x: 6, y: 8, health: 50, maxHealth: 50, range: 50, attackPower: 5 }",
  );
  /** What is printed for a battleship, Bold, of us at (0, 0), after one attack? */
  black.valid(
    'INS-3 a battleship that has fired',
    () =>
      printed(
        after(new Battleship('Bold', 0, 0, Alignment.Us), (it) =>
          it.attack(new Cruiser('Swift', 6, 8, Alignment.Them)),
        ),
      ),
    "Battleship { name: 'Bold', alignment: 'us', x: 0, y: 0, health: 100, maxHealth: 100, range: 10, attackPower: 10, torpedoes: 9 }",
  );
  /** What is printed for a cruiser whose public field, escort, is itself? */
  white.valid(
    'INS-4 a public field leads back to the ship',
    () => printed(after(new Cruiser('Swift', 6, 8, Alignment.Them), (it) => (it.escort = it))),
    "Cruiser { name: 'Swift', alignment: 'them', x: 6, y: 8, health: 50, maxHealth: 50, range: 50, attackPower: 5, escort: [Circular Cruiser] }",
  );
  /** A list holds the same empty log twice. How often are its shots printed? */
  white.valid(
    'INS-5 one object twice is no cycle',
    () => printed(Array(2).fill(new ShotLog(new Variant()))).match(/shots: \[\]/g).length,
    2,
  );
  /** What is printed for a list of one cruiser, at depth 0? */
  white.valid(
    'INS-6 the depth runs out',
    () => inspect([new Cruiser('Swift', 6, 8, Alignment.Them)], { depth: 0 }),
    '[ Cruiser [Object] ]',
  );
  /** What is printed for a straight shape that runs east? */
  white.valid(
    'INS-7 a state that is text',
    () => printed(Shape.parse('E E E E')),
    'Shape(E E E E)',
  );
  /** What is printed for an 8×8 board with a slug from A to E in each of rows 1 to 3? */
  black.valid(
    'INS-8 a board',
    () =>
      printed(
        new Board(
          [1, 2, 3].map((row) => new Slug(Shape.parse('E E E E'), Square.parse(`A${row}`, 8))),
          new Variant({ size: 8 }),
        ),
      ),
    'Board { slugs: [ Slug(A1 B1 C1 D1 E1), Slug(A2 B2 C2 D2 E2), Slug(A3 B3 C3 D3 E3) ] }',
  );
  /** What is printed for a placement of three straight shapes, once one lies from A1 to E1? */
  black.valid(
    'INS-9 a placement under way',
    () =>
      printed(
        after(
          new Placement(Array(3).fill(Shape.parse('E E E E')), new Variant({ size: 8 })),
          (it) => it.lay(Slug.parse('A1 B1 C1 D1 E1', 8)),
        ),
      ),
    "Placement { shapes: [ Shape(E E E E), Shape(E E E E), Shape(E E E E) ], slugs: [ Slug(A1 B1 C1 D1 E1) ], isConfirmed: false, variant: Variant { size: 8, shapes: 'hidden', rules: 'classic' } }",
  );
  /** A placement is scattered and confirmed. Is it printed as confirmed? */
  black.valid(
    'INS-10 a confirmed placement',
    () =>
      printed(
        after(
          new Placement(Shape.deal(5, new Random(1)), new Variant()),
          (it) => it.scatter(new Random(1)),
          (it) => it.confirm(),
        ),
      ).includes('isConfirmed: true'),
    true,
  );
  /** What is printed for a match in which Ann hits B7 and then resigns to Bob? */
  black.valid(
    'INS-11 a match',
    () =>
      printed(
        after(
          new Match(['Ann', 'Bob'], new Variant()),
          (it) => it.record(Square.parse('B7', 12), 'hit'),
          (it) => it.resign(0),
        ),
      ),
    "Match { names: [ 'Ann', 'Bob' ], variant: Variant { size: 12, shapes: 'hidden', rules: 'classic' }, turn: 1, shotsLeft: 1, winner: 1, resigned: 0, moves: [ 'Ann B7 hit' ], first: 0 }",
  );
  /** What is printed for a log of one hit at B7? */
  black.valid(
    'INS-12 a log of shots',
    () => printed(after(new ShotLog(new Variant()), (it) => it.add(Square.parse('B7', 12), 'hit'))),
    "ShotLog { shapes: undefined, shots: [ { cell: 'B7', result: 'hit' } ], variant: Variant { size: 12, shapes: 'hidden', rules: 'classic' } }",
  );
  /** Is a generator printed with the four numbers of its state? */
  black.valid(
    'INS-13 a generator',
    () => /^Random { state: \[ (-?\d+,? ){4}\] }$/.test(printed(new Random(1))),
    true,
  );
  /** A cruiser is given its own inspect function, which says "mine". What is printed? */
  white.valid(
    'INS-14 a caller replaces how a ship is shown',
    () =>
      printed(
        after(
          new Cruiser('Swift', 6, 8, Alignment.Them),
          (it) => (it[inspect.custom] = () => 'mine'),
        ),
      ),
    'mine',
  );
});
