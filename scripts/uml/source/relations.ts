import ts from 'typescript';
import { holdingsOf, ownsPart } from './holdings.js';
import type { Model, Type } from './model.js';
import { descendants, hasModifier, isField, nameOf, originOf } from './syntax.js';
import { statedMultiplicity } from './syntax.js';

export interface Relation {
  readonly kind:
    'inheritance' | 'realisation' | 'composition' | 'aggregation' | 'association' | 'dependency';
  readonly from: Type;
  /** A bare name is a type from Node or a library. */
  readonly to: Type | string;
  readonly multiplicity?: string;
  /** The field that holds it. */
  readonly role?: string;
}

export function supertypesOf(from: Type, { checker, types }: Model): Relation[] {
  const clauses = ts.isEnumDeclaration(from.node) ? [] : (from.node.heritageClauses ?? []);
  return clauses.flatMap((clause) =>
    clause.types.map(({ expression }) => ({
      kind: clause.token === ts.SyntaxKind.ExtendsKeyword ? 'inheritance' : 'realisation',
      from,
      to: types.find(({ node }) => node === originOf(expression, checker)) ?? expression.getText(),
    })),
  );
}

function fieldRelationsOf(from: Type, model: Model): Relation[] {
  const fields = from.memberNodes.filter(isField).filter((one) => !hasModifier(one, 'Static'));
  return fields.flatMap((field) =>
    holdingsOf(model.checker.getTypeAtLocation(field), model).map(({ target, least, most }) => {
      const range = least === most ? `${least}` : `${least}..${most === Infinity ? '*' : most}`;
      // Others of its own type, such as a square's neighbours, are its peers and not its parts.
      const isPart = target !== from;
      const shared = isPart && most > 1 ? 'aggregation' : 'association';
      const kind = isPart && ownsPart(field, target, model) ? 'composition' : shared;
      const multiplicity = statedMultiplicity(field) ?? range;
      return { kind, from, to: target, multiplicity, role: nameOf(field) };
    }),
  );
}

/** The types that a piece of source names, directly or through an alias or a constant's type. */
function typesNamedIn(code: ts.Node, model: Model, seen = new Set<ts.Node>()): Type[] {
  return descendants(code).flatMap((name) => {
    const origin = ts.isIdentifier(name) && originOf(name, model.checker);
    if (!origin || seen.has(origin)) return [];
    seen.add(origin);
    const meaning =
      (ts.isTypeAliasDeclaration(origin) || ts.isVariableDeclaration(origin)) && origin.type;
    return meaning
      ? typesNamedIn(meaning, model, seen)
      : model.types.filter(({ node }) => node === origin);
  });
}

/** Leaves out each `optional` edge whose ends a longer route already joins. */
export function withoutImplied<E extends { from: unknown; to: unknown }>(
  optional: readonly E[],
  fixed: readonly E[] = [],
): E[] {
  const edges = new Set([...fixed, ...optional]);
  for (const edge of optional) {
    edges.delete(edge);
    const reached = new Set([edge.from]);
    for (const one of reached) for (const { from, to } of edges) if (from === one) reached.add(to);
    if (!reached.has(edge.to)) edges.add(edge);
  }
  return [...edges];
}

export function readRelations(model: Model): Relation[] {
  return model.types.flatMap((from) => [
    ...supertypesOf(from, model),
    ...fieldRelationsOf(from, model),
    ...typesNamedIn(from.node, model).map((to) => ({ kind: 'dependency', from, to }) as const),
  ]);
}
