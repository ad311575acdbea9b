// Answers say which squares a slug covers, but never in what order. So a head or a link is proved
// only if every slug that could lie on those squares has it.
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';

export interface ProvedChain {
  /** It is never proved if shapes are hidden, as any slug could then lie the other way round. */
  readonly head: Square | undefined;
  /** The pairs of squares that are next to each other along the slug. */
  readonly links: readonly (readonly [Square, Square])[];
}

/** Every ordering of the squares in which each one touches the one before. */
function chainsOf(squares: readonly Square[], last?: Square): Square[][] {
  if (squares.length === 0) return [[]];
  return squares
    .filter((next) => !last || last.neighbours.includes(next))
    .flatMap((next) => {
      const rest = squares.filter((square) => square !== next);
      return chainsOf(rest, next).map((chain) => [next, ...chain]);
    });
}

function hasOneOf(shapes: readonly Shape[], chain: readonly Square[]): boolean {
  const { shape } = Slug.parse(chain.join(' '), chain[0]!.size);
  return shapes.some((dealt) => shape.isRotationOf(dealt));
}

/** The squares must be those of one slug. `shapes` are all that were dealt, if they are open. */
export function provedChain(
  squares: readonly Square[],
  shapes: readonly Shape[] | undefined,
): ProvedChain {
  const chains = chainsOf(squares).filter((chain) => !shapes || hasOneOf(shapes, chain));
  const [head, ...body] = chains[0]!;
  const links = body
    .map((square, at) => [chains[0]![at]!, square] as const)
    .filter(([one, other]) =>
      chains.every((chain) => Math.abs(chain.indexOf(one) - chain.indexOf(other)) === 1),
    );
  return { head: chains.every(([first]) => first === head) ? head : undefined, links };
}
