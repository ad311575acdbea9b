import ts from 'typescript';
import { hasModifier, isField, textOf, typeParametersOf, typeText } from './syntax.js';

function visibilityOf(node) {
  if (hasModifier(node, 'Private') || (node.name && ts.isPrivateIdentifier(node.name))) return '-';
  return hasModifier(node, 'Protected') ? '#' : '+';
}

/** The `#` of a private name is dropped, since in UML it means protected. */
export function nameOf(node) {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isConstructSignatureDeclaration(node)) return 'new';
  return node.name?.getText().replace(/^#/, '') ?? '';
}

function valueType(node, checker) {
  if (node.type) return textOf(node.type);
  // As written, since the compiler would spell out any alias among the type arguments.
  const made = node.initializer;
  if (made && ts.isNewExpression(made) && made.typeArguments) {
    return `${textOf(made.expression)}<${made.typeArguments.map(textOf).join(', ')}>`;
  }
  return typeText(checker.getTypeAtLocation(node), checker).replace(/<ArrayBuffer(Like)?>/g, '');
}

export function returnType(node, checker) {
  if (node.type) return textOf(node.type);
  return typeText(checker.getSignatureFromDeclaration(node).getReturnType(), checker);
}

function parameterText(node, checker) {
  const name = ts.isIdentifier(node.name) ? node.name.text : '{...}';
  const fallback = initialValue(node);
  const isOptional = node.questionToken || (node.initializer && fallback === '');
  const marked = `${node.dotDotDotToken ? '...' : ''}${name}${isOptional ? '?' : ''}`;
  return `${marked}: ${valueType(node, checker)}${fallback}`;
}

function isLiteral(node) {
  const { TrueKeyword, FalseKeyword } = ts.SyntaxKind;
  return ts.isLiteralExpression(node) || node.kind === TrueKeyword || node.kind === FalseKeyword;
}

function initialValue({ initializer }) {
  return initializer && isLiteral(initializer) ? ` = ${textOf(initializer)}` : '';
}

function signatureOf(node, checker) {
  const optional = node.questionToken ? '?' : '';
  if (isField(node)) return `${optional}: ${valueType(node, checker)}${initialValue(node)}`;
  const parameters = node.parameters.map((one) => parameterText(one, checker)).join(', ');
  if (ts.isIndexSignatureDeclaration(node)) return `[${parameters}]: ${textOf(node.type)}`;
  if (ts.isGetAccessor(node)) return `: ${returnType(node, checker)}`;
  if (ts.isSetAccessor(node) || ts.isConstructorDeclaration(node)) return `(${parameters})`;
  return `${optional}${typeParametersOf(node)}(${parameters}): ${returnType(node, checker)}`;
}

function stereotypeOf(node) {
  if (ts.isGetAccessor(node)) return '«get» ';
  return ts.isSetAccessor(node) ? '«set» ' : '';
}

/** One line of a box, in three parts: `lead`, `name` and `rest`. */
export function readMember(node, checker) {
  const name = nameOf(node);
  if (ts.isEnumMember(node)) {
    return { isAttribute: true, lead: '', name, rest: initialValue(node), marks: [] };
  }
  const marks = [
    hasModifier(node, 'Static') && 'static',
    hasModifier(node, 'Abstract') && 'abstract',
    hasModifier(node, 'Readonly') && 'readOnly',
  ].filter(Boolean);
  return {
    isAttribute: isField(node) || ts.isIndexSignatureDeclaration(node),
    lead: `${visibilityOf(node)} ${stereotypeOf(node)}`,
    name,
    rest: signatureOf(node, checker) + (marks.length > 0 ? ` {${marks.join(', ')}}` : ''),
    marks,
  };
}
