import ts from 'typescript';

const ONE = { least: 1, most: 1 };
const ANY_NUMBER = { least: 0, most: Infinity };

function times(held, { least, most }) {
  return held.map((one) => ({ ...one, least: one.least * least, most: one.most * most }));
}

/** One entry a target. `add` says how two upper bounds combine. */
function merge(held, add) {
  const totals = new Map();
  for (const { target, least, most } of held) {
    const before = totals.get(target) ?? { least: 0, most: 0 };
    totals.set(target, { target, least: before.least + least, most: add(before.most, most) });
  }
  return [...totals.values()];
}

const allOf = (parts) => merge(parts.flat(), (a, b) => a + b);
const oneOf = (parts) => merge(times(parts.flat(), { least: 0, most: 1 }), Math.max);

function elementCount(flags) {
  if (flags & ts.ElementFlags.Variable) return ANY_NUMBER;
  return flags & ts.ElementFlags.Optional ? { least: 0, most: 1 } : ONE;
}

/** Which of the source's types a value of this type holds, and how many of each. */
export function holdingsOf(type, source, enclosing = []) {
  if (enclosing.includes(type)) return [];
  const { checker, bySymbol } = source;
  const within = (inner) => holdingsOf(inner, source, [...enclosing, type]);
  const isEnum = type.flags & ts.TypeFlags.EnumLike;
  const target = bySymbol.get((isEnum ? checker.getBaseTypeOfLiteralType(type) : type).symbol);
  const itself = target && !type.isTypeParameter() ? [{ target, ...ONE }] : [];
  if (isEnum) return itself;
  if (type.isUnion()) return oneOf(type.types.map(within));
  if (type.isIntersection())
    return allOf(type.types.filter((part) => bySymbol.has(part.symbol)).map(within));
  if (!(type.flags & ts.TypeFlags.Object)) return [];

  if (type.objectFlags & ts.ObjectFlags.Reference) {
    const count = type.target.typeParameters?.length ?? 0;
    const parts = checker.getTypeArguments(type).slice(0, count).map(within);
    if (checker.isTupleType(type)) {
      return allOf(
        parts.map((part, at) => times(part, elementCount(type.target.elementFlags[at]))),
      );
    }
    if (type.symbol.name === 'Promise') return [];
    return allOf([itself, ...parts.map((part) => times(part, ANY_NUMBER))]);
  }
  if (target || type.isClassOrInterface() || type.getCallSignatures().length > 0) return itself;
  return allOf([
    ...type.getProperties().map((property) => within(checker.getTypeOfSymbol(property))),
    ...checker.getIndexInfosOfType(type).map((index) => times(within(index.type), ANY_NUMBER)),
  ]);
}

export function multiplicityOf({ least, most }) {
  if (most === Infinity) return least === 0 ? '*' : `${least}..*`;
  return least === most ? `${least}` : `${least}..${most}`;
}
