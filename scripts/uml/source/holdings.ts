import ts from 'typescript';
import type { Model, Type } from './model.js';
import { descendants, originOf, type Field } from './syntax.js';

interface Holding {
  readonly target: Type;
  readonly least: number;
  readonly most: number;
}

function times(held: readonly Holding[], least: number, most: number): Holding[] {
  return held.map((one) => ({ ...one, least: one.least * least, most: one.most * most }));
}

/** Merges the entries that have the same target. `add` says how two upper bounds combine. */
function merge(held: readonly Holding[], add = (a: number, b: number): number => a + b): Holding[] {
  const totals = new Map<Type, Holding>();
  for (const { target, least, most } of held) {
    const before = totals.get(target) ?? { least: 0, most: 0 };
    totals.set(target, { target, least: before.least + least, most: add(before.most, most) });
  }
  return [...totals.values()];
}

/** Which of the source's types a value of this type holds, and how many of each. */
export function holdingsOf(type: ts.Type, model: Model, enclosing: ts.Type[] = []): Holding[] {
  const { checker, types } = model;
  const within = (inner: ts.Type): Holding[] => holdingsOf(inner, model, [...enclosing, type]);
  const symbol = checker.getBaseTypeOfLiteralType(type).getSymbol();
  if (enclosing.includes(type) || symbol?.name === 'Promise') return [];
  const target = types.find(({ node }) => symbol?.declarations?.includes(node));
  if (target) return [{ target, least: 1, most: 1 }];
  if (type.isUnion()) return merge(times(type.types.flatMap(within), 0, 1), Math.max);
  if (!(type.flags & ts.TypeFlags.Object) || type.getCallSignatures().length > 0) return [];
  const parts = checker.getTypeArguments(type as ts.TypeReference).flatMap(within);
  if (checker.isTupleType(type)) return merge(parts);
  if (
    (type as ts.ObjectType).objectFlags &
    (ts.ObjectFlags.Reference | ts.ObjectFlags.ClassOrInterface)
  ) {
    return merge(times(parts, 0, Infinity));
  }
  return merge(type.getProperties().flatMap((one) => within(checker.getTypeOfSymbol(one))));
}

/** Every expression that the class puts in the field, or in the collection that the field is. */
function valuesStoredIn(field: ts.PropertyDeclaration): ts.Expression[] {
  const store = RegExp(`^this\\.${field.name.getText()}(\\[.*\\])? ?(\\?*=|\\.(push|add|set))$`);
  const stored = descendants(field.parent).flatMap((node) => {
    if (ts.isCallExpression(node) && store.test(node.expression.getText())) return node.arguments;
    if (!ts.isBinaryExpression(node)) return [];
    return store.test(node.left.getText() + node.operatorToken.getText()) ? node.right : [];
  });
  return field.initializer ? [field.initializer, ...stored] : stored;
}

/** Whether the class itself creates the `target` in this field, directly or through a helper. */
export function ownsPart(field: Field, target: Type, model: Model): boolean {
  const { checker } = model;
  const seen = new Set<ts.Node>();
  const wanted = checker.getTypeAtLocation(target.node);
  const makes = (code: ts.Node): boolean =>
    descendants(code).some((node) => {
      const type = checker.getTypeAtLocation(node);
      if (ts.isNewExpression(node) || ts.isObjectLiteralExpression(node)) {
        return type.getSymbol() === wanted.getSymbol() || checker.isTypeAssignableTo(type, wanted);
      }
      const origin = ts.isMemberName(node) && originOf(node, checker);
      if (!origin || seen.has(origin)) return false;
      seen.add(origin);
      const isLocal = ts.isVariableDeclaration(origin) && ts.findAncestor(origin, ts.isBlock);
      const isOwn = ts.isMethodDeclaration(origin) && origin.parent === field.parent;
      if (!isLocal && !isOwn && !ts.isFunctionDeclaration(origin)) return false;
      const value = type.getCallSignatures()[0]?.getReturnType() ?? type;
      const holds = holdingsOf(value, model).some((one) => one.target === target);
      return (holds || checker.isTypeAssignableTo(value, wanted)) && makes(origin);
    });
  return ts.isPropertyDeclaration(field) && valuesStoredIn(field).some(makes);
}
