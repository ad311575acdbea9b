import ts from 'typescript';
import { descendants, hasModifier, isField, nameOf, originOf } from './syntax.js';
import { statedMultiplicity, typeParametersOf, type Field } from './syntax.js';
import { optional, typeNodeOf, typingOf, typingText, type Typing } from './type-text.js';

/** One line of a box. */
export interface Member {
  readonly text: string;
  readonly name?: string;
  readonly isAttribute?: boolean;
  readonly isStatic?: boolean;
  readonly isAbstract?: boolean;
}

const initializerOf = (node: Field): ts.Expression | undefined =>
  'initializer' in node ? node.initializer : undefined;

/** Such as `10`, whether the source writes the value in place or names a constant. */
function initialValue(node: Field, checker: ts.TypeChecker): string | undefined {
  const value = initializerOf(node);
  const type = value && checker.getTypeAtLocation(value);
  const isFixed = type && (type.isLiteral() || type.flags & ts.TypeFlags.BooleanLiteral);
  return isFixed ? checker.typeToString(type) : undefined;
}

/** The type as written where it can be, since the compiler spells out some aliases. */
function typeOfField(node: Field, checker: ts.TypeChecker): ts.TypeNode {
  if (node.type) return node.type;
  const made = initializerOf(node);
  if (made && ts.isNewExpression(made) && made.typeArguments)
    return ts.factory.createTypeReferenceNode(made.expression.getText(), made.typeArguments);
  const exact = checker.getTypeAtLocation(node);
  return typeNodeOf(exact.isUnion() ? exact : checker.getBaseTypeOfLiteralType(exact), checker);
}

function withStated(typing: Typing, node: ts.Node, marks: readonly string[]): Typing {
  const stated = statedMultiplicity(node);
  // A map is one object, so the count is of its entries.
  const size = stated && typing.type.startsWith('Map<') ? [`size ${stated}`] : [];
  const multiplicity = stated && size.length === 0 ? stated : typing.multiplicity;
  return { type: typing.type, multiplicity, marks: [...(typing.marks ?? []), ...size, ...marks] };
}

/** A destructured parameter has no name, so it is named after its type. */
function nameFrom({ type }: Typing): string {
  const name = /^\w*/
    .exec(type)![0]
    .replace(/Of$/, '')
    .replace(/^Tuple$/, 'options');
  return name.charAt(0).toLowerCase() + name.slice(1);
}

function fieldText(node: Field, checker: ts.TypeChecker, marks: readonly string[] = []): string {
  const typing = typingOf(typeOfField(node, checker), checker);
  const value = initialValue(node, checker);
  const isOptional = node.questionToken ?? (ts.isParameter(node) && node.initializer && !value);
  const counted = withStated(isOptional ? optional(typing) : typing, node, marks);
  const name = 'elements' in node.name ? nameFrom(typing) : nameOf(node);
  return `${name}: ${typingText(counted, value)}`;
}

/** An operation's result. One that returns a promise is marked `{async}`, and shows its value. */
export function resultOf({ type }: ts.SignatureDeclaration, checker: ts.TypeChecker): Typing {
  if (!type) return { type: '' };
  if (!ts.isTypeReferenceNode(type) || type.typeName.getText() !== 'Promise')
    return typingOf(type, checker);
  const value = typingOf(type.typeArguments![0]!, checker);
  return { ...value, marks: [...(value.marks ?? []), 'async'] };
}

export function signatureOf(
  node: ts.SignatureDeclaration,
  checker: ts.TypeChecker,
  marks: readonly string[] = [],
): string {
  const typing = withStated(resultOf(node, checker), node, marks);
  const result = `${typing.type ? ':' : ''} ${typingText(typing)}`.trimEnd();
  if (ts.isGetAccessor(node)) return `/${nameOf(node)}${result}`;
  const title = ts.isConstructorDeclaration(node)
    ? `«create» ${nameOf(node.parent)}`
    : nameOf(node);
  const template = typeParametersOf(node) && `<${typeParametersOf(node)}>`;
  return `${title}${template}(${node.parameters.map((one) => fieldText(one, checker)).join(', ')})${result}`;
}

/** `get`, or `get: View` if the getter hands the field out as another named type. */
function getterMark(
  field: ts.Node,
  getter: ts.GetAccessorDeclaration,
  checker: ts.TypeChecker,
): string {
  const [held, given] = [field, getter].map((one) =>
    checker.getNonNullableType(checker.getTypeAtLocation(one)).getSymbol(),
  );
  const written = getter.type?.getText() ?? '';
  return held !== given && /^\w+$/.test(written) ? `get: ${written}` : 'get';
}

/** In UML, `{readOnly}` on a collection says that its contents are fixed, and not only the field. */
function isChangeable(type: ts.Type): boolean {
  return type.getProperty('push') !== undefined || /^(Map|Set)$/.test(type.getSymbol()?.name ?? '');
}

/**
 * A private field and the getter of its name are one line, marked `{get}`. A member that is keyed by
 * a symbol is a hook for the runtime, and has no line.
 */
export function readMember(
  node: ts.NamedDeclaration,
  all: readonly ts.NamedDeclaration[],
  checker: ts.TypeChecker,
): Member[] {
  const name = nameOf(node);
  if (node.name && ts.isComputedPropertyName(node.name)) return [];
  if (!isField(node) && !ts.isFunctionLike(node)) return [{ text: name, name, isAttribute: true }];
  const twins = all.filter((other) => other !== node && nameOf(other) === name);
  if (ts.isAccessor(node) && twins.some(isField)) return [];
  const isPrivate = hasModifier(node, 'Private') || node.name?.getText().startsWith('#');
  const visibility = isPrivate ? '−' : hasModifier(node, 'Protected') ? '#' : '+';
  const isFixed = ts.isGetAccessor(node)
    ? !twins.some(ts.isSetAccessor)
    : hasModifier(node, 'Readonly') && !isChangeable(checker.getTypeAtLocation(node));
  const getters = twins.filter(ts.isGetAccessor).map((one) => getterMark(node, one, checker));
  const marks = isFixed ? ['readOnly', ...getters] : getters;
  const line = isField(node) ? fieldText(node, checker, marks) : signatureOf(node, checker, marks);
  const [isStatic, isAbstract] = [hasModifier(node, 'Static'), hasModifier(node, 'Abstract')];
  const isAttribute = isField(node) || ts.isGetAccessor(node);
  return [{ text: `${visibility} ${line}`, name, isAttribute, isStatic, isAbstract }];
}

/** The named numbers in a class's own file that its methods use. */
export function constantsOf(members: readonly ts.Node[], checker: ts.TypeChecker): string[] {
  const methods = members.filter((one) => ts.isMethodDeclaration(one) || ts.isGetAccessor(one));
  const names = methods.flatMap((method) => descendants(method));
  const constants = names.filter(ts.isIdentifier).flatMap((name) => {
    const origin = /^[A-Z_]+$/.test(name.text) && originOf(name, checker);
    if (!origin || origin.getSourceFile() !== name.getSourceFile()) return [];
    const type = checker.getTypeAtLocation(origin);
    return type.isNumberLiteral() ? `${name.text} = ${type.value}` : [];
  });
  return [...new Set(constants)];
}
