import type { Type } from '../source/model.js';
import type { Relation } from '../source/relations.js';

const LOOKS: Readonly<Record<Relation['kind'], { tail: string; style: string }>> = {
  inheritance: { tail: 'empty', style: 'solid' },
  realisation: { tail: 'empty', style: 'dashed' },
  composition: { tail: 'diamond', style: 'solid' },
  aggregation: { tail: 'odiamond', style: 'solid' },
  association: { tail: 'none', style: 'solid' },
  dependency: { tail: 'none', style: 'dashed' },
};

export const isToSupertype = ({ kind }: Relation): boolean => LOOKS[kind].tail === 'empty';

export const targetName = ({ to }: Relation): string => (typeof to === 'string' ? to : to.name);

/** A line to a supertype is written backwards, so that Graphviz puts the supertype first. */
export function lineOf(relation: Relation, from: string, to: string): string {
  const label = [relation.role, relation.multiplicity].filter(Boolean).join('\n');
  const { tail, style } = LOOKS[relation.kind];
  return isToSupertype(relation)
    ? `"${to}" -> "${from}" [style=${style}, arrowtail=${tail}, arrowhead=none, arrowsize=1.4]`
    : `"${from}" -> "${to}" [style=${style}, arrowtail=${tail}, endlabel="${label}"]`;
}

/** Keeps one line for all fields of one type, and none from an interface if its class has one. */
export function withoutRepeats(relations: readonly Relation[]): Relation[] {
  const held = relations.filter(({ multiplicity }) => multiplicity);
  const standsFor = (one: Type, other: Type): boolean =>
    relations.some(({ kind, from, to }) => kind === 'realisation' && from === one && to === other);
  return relations.filter((line) => {
    if (isToSupertype(line)) return true;
    const rivals = held.filter(({ to }) => to === line.to);
    if (rivals.some(({ from }) => standsFor(from, line.from))) return false;
    const own = rivals.filter(({ from }) => from === line.from);
    return (
      !line.multiplicity || line === (own.find(({ kind }) => kind === 'composition') ?? own[0])
    );
  });
}
