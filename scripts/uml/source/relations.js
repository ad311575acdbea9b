import ts from 'typescript';
import { holdingsOf, multiplicityOf } from './holdings.js';
import { nameOf } from './members.js';
import { ownsPart } from './ownership.js';
import { descendants, hasModifier, isField, memberNodes, symbolAt, textOf } from './syntax.js';

/** A supertype from Node or a library. */
function outsider(name) {
  return { id: `outside:${name}`, name, title: name, kind: 'external' };
}

function supertypesOf(from, { checker, bySymbol }) {
  const clauses = from.declarations.flatMap((node) => node.heritageClauses ?? []);
  return clauses.flatMap((clause) =>
    clause.types.map(({ expression, typeArguments }) => ({
      kind: clause.token === ts.SyntaxKind.ExtendsKeyword ? 'inheritance' : 'realisation',
      from,
      to: bySymbol.get(symbolAt(expression, checker)) ?? outsider(textOf(expression)),
      labels: typeArguments ? [`«bind» ${typeArguments.map(textOf).join(', ')}`] : [],
    })),
  );
}

/** Fields that differ only in name share one line. */
function fieldRelationsOf(from, source) {
  const relations = new Map();
  for (const field of from.declarations.flatMap(memberNodes)) {
    if (!isField(field) || hasModifier(field, 'Static')) continue;
    for (const held of holdingsOf(source.checker.getTypeAtLocation(field), source)) {
      const to = held.target;
      const kind = ownsPart(field, to, source) ? 'composition' : 'association';
      const multiplicity = multiplicityOf(held);
      const key = `${to.id} ${kind} ${multiplicity}`;
      if (!relations.has(key)) relations.set(key, { kind, from, to, multiplicity, labels: [] });
      relations.get(key).labels.push(nameOf(field));
    }
  }
  return [...relations.values()];
}

/** The types that a piece of source names, directly or through an alias or a constant's type. */
function typesNamedIn(code, source, seen = new Set()) {
  return descendants(code)
    .filter(ts.isIdentifier)
    .flatMap((name) => {
      const symbol = symbolAt(name, source.checker);
      if (!symbol || seen.has(symbol)) return [];
      seen.add(symbol);
      if (source.bySymbol.has(symbol)) return [source.bySymbol.get(symbol)];
      const alias = source.aliases.find((one) => one.symbol === symbol);
      const variable = symbol.flags & ts.SymbolFlags.BlockScopedVariable && symbol.valueDeclaration;
      const meaning = (alias?.declaration ?? variable)?.type;
      return meaning ? typesNamedIn(meaning, source, seen) : [];
    });
}

export function isGeneralisation({ kind }) {
  return kind === 'inheritance' || kind === 'realisation';
}

export function ancestorsOf(type, relations) {
  return relations
    .filter((relation) => relation.from === type && isGeneralisation(relation))
    .flatMap(({ to }) => [to, ...ancestorsOf(to, relations)]);
}

export function readRelations(source) {
  const structure = source.types.flatMap((type) => [
    ...supertypesOf(type, source),
    ...fieldRelationsOf(type, source),
  ]);
  const named = new Map(
    source.types.map((type) => [
      type,
      new Set(type.declarations.flatMap((node) => typesNamedIn(node, source))),
    ]),
  );
  const dependencies = source.types.flatMap((from) => {
    const ancestors = ancestorsOf(from, structure);
    const implied = new Set([
      from,
      ...ancestors.flatMap((ancestor) => [ancestor, ...(named.get(ancestor) ?? [])]),
      ...structure.filter((relation) => relation.from === from).map(({ to }) => to),
    ]);
    return [...named.get(from)]
      .filter((to) => !implied.has(to))
      .map((to) => ({ kind: 'dependency', from, to, labels: [] }));
  });
  return [...structure, ...dependencies];
}
