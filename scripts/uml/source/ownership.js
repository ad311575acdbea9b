import ts from 'typescript';
import { holdingsOf } from './holdings.js';
import { descendants, symbolAt } from './syntax.js';

const ADDING_METHODS = ['push', 'unshift', 'add', 'set'];

function isAssignment(node) {
  const { FirstAssignment, LastAssignment } = ts.SyntaxKind;
  const kind = ts.isBinaryExpression(node) && node.operatorToken.kind;
  return kind >= FirstAssignment && kind <= LastAssignment;
}

/** Every expression that the class puts in the field, or in the collection that the field is. */
function valuesStoredIn(field, { checker, bySymbol }) {
  const isTheField = (node) =>
    ts.isElementAccessExpression(node)
      ? isTheField(node.expression)
      : node.getText() === `this.${field.name.getText()}`;
  const stored = descendants(field.parent).flatMap((node) => {
    if (isAssignment(node)) return isTheField(node.left) ? [node.right] : [];
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
    const { name, expression } = node.expression;
    if (!ADDING_METHODS.includes(name.text) || !isTheField(expression)) return [];
    // A class of the source may have an `add` too, which says nothing of who made that object.
    return bySymbol.has(checker.getTypeAtLocation(expression).symbol) ? [] : [...node.arguments];
  });
  return field.initializer ? [field.initializer, ...stored] : stored;
}

function isLocalVariable(declaration) {
  return ts.isVariableDeclaration(declaration) && ts.findAncestor(declaration, ts.isFunctionLike);
}

function isFactory(declaration) {
  return ts.isFunctionDeclaration(declaration) || ts.isMethodDeclaration(declaration);
}

/** Whether evaluating `code` makes a new `target`, there or in a local or a factory that it uses. */
function makes(code, target, source, seen) {
  if (!code || seen.has(code)) return false;
  seen.add(code);
  const { checker, bySymbol } = source;
  const holds = (type) => holdingsOf(type, source).some((one) => one.target === target);
  const isTarget = (type) =>
    bySymbol.get(type.symbol) === target || (type.getBaseTypes() ?? []).some(isTarget);
  const fitsTarget = (node) =>
    target.kind === 'interface' &&
    checker.isTypeAssignableTo(
      checker.getTypeAtLocation(node),
      checker.getDeclaredTypeOfSymbol(target.symbol),
    );
  const carries = (node) => fitsTarget(node) || holds(checker.getTypeAtLocation(node));

  return descendants(code).some((node) => {
    if (ts.isNewExpression(node)) return isTarget(checker.getTypeAtLocation(node));
    if (ts.isObjectLiteralExpression(node)) {
      const expected = checker.getContextualType(node)?.getNonNullableType();
      return fitsTarget(node) || (expected !== undefined && isTarget(expected));
    }
    if (ts.isCallExpression(node)) {
      const callee = checker.getResolvedSignature(node)?.declaration;
      return (
        callee && isFactory(callee) && carries(node) && makes(callee.body, target, source, seen)
      );
    }
    const origin = ts.isIdentifier(node) && symbolAt(node, checker)?.valueDeclaration;
    return (
      origin &&
      isLocalVariable(origin) &&
      carries(node) &&
      makes(origin.initializer, target, source, seen)
    );
  });
}

/** A class owns what it makes for a field, unless the field can also be handed a value. */
export function ownsPart(field, target, source) {
  if (!ts.isPropertyDeclaration(field)) return false;
  const values = valuesStoredIn(field, source);
  const isHandedIn = (value) => {
    if (ts.isArrayLiteralExpression(value)) return value.elements.some(isHandedIn);
    if (ts.isSpreadElement(value)) return isHandedIn(value.expression);
    const origin = ts.isIdentifier(value) && symbolAt(value, source.checker)?.valueDeclaration;
    return origin && ts.isParameter(origin);
  };
  return !values.some(isHandedIn) && values.some((one) => makes(one, target, source, new Set()));
}
