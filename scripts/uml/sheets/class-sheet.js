import { arrange } from '../draw/arrange.js';
import { aliasBox, fullBox, nameBoxes } from '../draw/boxes.js';
import { sheet } from '../draw/svg.js';
import { isGeneralisation } from '../source/relations.js';

const LARGE_FAMILY = 5;

export function edgeOf(relation, from, to) {
  return { ...relation, from, to, pointsBack: isGeneralisation(relation) };
}

/**
 * All that a type uses from other sheets is one stack at the end of one arrow, and so are its
 * subtypes there. A type that it holds from another sheet has one box for the whole sheet or, with
 * `repeatsNames`, one for each line.
 */
function graphOf({ types, aliases }, relations, { repeatsNames, usesGoAbove }) {
  const nodes = new Map(types.map((type) => [type.id, fullBox(type)]));
  const nodeFor = (key, named) => nodes.get(key) ?? nodes.set(key, nameBoxes(named)).get(key);
  const edges = types.flatMap((type) => {
    const from = nodes.get(type.id);
    const own = relations.filter((relation) => relation.from === type);
    const uses = own.filter(({ kind, to }) => kind === 'dependency' && !types.includes(to));
    const drawn = own
      .filter((relation) => !uses.includes(relation))
      .map((relation, at) => {
        const { to } = relation;
        const isShared = !repeatsNames || types.includes(to) || isGeneralisation(relation);
        return edgeOf(relation, from, nodeFor(isShared ? to.id : `${type.id} ${at}`, [to]));
      });
    if (uses.length === 0) return drawn;
    const used = uses.map(({ to }) => to).sort((a, b) => (a.name < b.name ? -1 : 1));
    const edge = edgeOf(uses[0], from, nodeFor(`${type.id} uses`, used));
    return [...drawn, { ...edge, pointsBack: usesGoAbove }];
  });
  for (const type of types) {
    for (const kind of ['inheritance', 'realisation']) {
      const heirs = relations
        .filter((one) => one.kind === kind && one.to === type && !types.includes(one.from))
        .map(({ from }) => from);
      if (heirs.length === 0) continue;
      const stack = nodeFor(`${type.id} ${kind}`, heirs);
      edges.push(edgeOf({ kind, labels: [] }, stack, nodes.get(type.id)));
    }
  }
  return { nodes: [...nodes.values(), ...(aliases.length > 0 ? [aliasBox(aliases)] : [])], edges };
}

/** The subclasses of a large family meet at a point, and share one arrowhead from there. */
function withSharedHeads({ nodes, edges }) {
  const familyOf = (node) =>
    edges.filter(
      ({ kind, to, labels }) => kind === 'inheritance' && to === node && labels.length === 0,
    );
  const families = nodes.map(familyOf).filter(({ length }) => length >= LARGE_FAMILY);
  const forks = families.map(() => ({ width: 1, height: 1, parts: [] }));
  const joined = families.flatMap((family, at) => [
    { ...family[0], from: forks[at] },
    ...family.map((edge) => ({ ...edge, kind: 'branch', to: forks[at] })),
  ]);
  const others = edges.filter((edge) => !families.flat().includes(edge));
  return { nodes: [...nodes, ...forks], edges: [...others, ...joined] };
}

export function classSheet(area, { relations }) {
  const graphs = [false, true].flatMap((repeatsNames) =>
    [false, true].map((usesGoAbove) => graphOf(area, relations, { repeatsNames, usesGoAbove })),
  );
  return sheet(area.title, arrange(graphs.map(withSharedHeads)));
}
