// The true chances in a hunt on 8×8 with open shapes, by trying every place for each of the three
// slugs. It is written from the rules alone and shares no code with the computer, to check it.
import type { Shape } from '../../src/core/battleslugs/shape.js';
import type { ShotHistory } from '../../src/core/battleslugs/shots.js';
import { Slug } from '../../src/core/battleslugs/slug.js';

/** The hits on a slug that lies there, or undefined if it would have answered some shot otherwise. */
function hitsOn(slug: Slug, history: ShotHistory): number | undefined {
  const fired = history.squares.filter((square) => slug.covers(square));
  const agrees = fired.every(
    (square, at) => history.resultAt(square) === (at < 4 ? 'hit' : 'kill'),
  );
  return agrees ? fired.length : undefined;
}

/** For each of some slugs, whether it is clear of each of some others. */
function clearOf(slugs: readonly Slug[], others: readonly Slug[]): boolean[][] {
  return slugs.map((slug) => others.map((other) => !slug.sharedWith(other)));
}

/** Gives a function from the shots at a board with this deal to the chances, by square index. */
export function trueChances(deal: readonly Shape[]): (history: ShotHistory) => number[] {
  const [as, bs, cs] = deal.map((shape) =>
    shape.rotations().flatMap((turned) => Slug.freeSpots(turned, [], 8)),
  ) as [Slug[], Slug[], Slug[]];
  const [ab, ac, bc] = [clearOf(as, bs), clearOf(as, cs), clearOf(bs, cs)];
  const thirdPlaces = ab.map((row, a) =>
    row.map((isClear, b) => (isClear ? ac[a]!.filter((is, c) => is && bc[b]![c]).length : 0)),
  );
  // A second slug that leaves the third no room is taken back and laid again.
  const secondPlaces = thirdPlaces.map((row) => row.filter((count) => count > 0).length);

  return (history) => {
    const [first, second, third] = [as, bs, cs].map((slugs) =>
      slugs
        .map((slug, at) => ({ slug, at, hits: hitsOn(slug, history), weight: 0 }))
        .filter(({ hits }) => hits !== undefined),
    );
    let total = 0;
    for (const a of first!) {
      for (const b of second!.filter(({ at }) => ab[a.at]![at])) {
        const weight = 1 / secondPlaces[a.at]! / thirdPlaces[a.at]![b.at]!;
        for (const c of third!) {
          if (a.hits! + b.hits! + c.hits! !== history.hits) continue;
          if (!ac[a.at]![c.at] || !bc[b.at]![c.at]) continue;
          a.weight += weight;
          b.weight += weight;
          c.weight += weight;
          total += weight;
        }
      }
    }
    const chances = history.variant.squares.map(() => 0);
    for (const { slug, weight } of [first!, second!, third!].flat()) {
      for (const { index } of slug.squares) chances[index]! += weight / total;
    }
    return chances;
  };
}
