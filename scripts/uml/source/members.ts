import ts from 'typescript';
import { descendants, hasModifier, isField, nameOf, originOf } from './syntax.js';
import { statedMultiplicity, textOf, titleOf, type Field } from './syntax.js';

/** One line of a box. */
export interface Member {
  readonly text: string;
  readonly isAttribute?: boolean;
  readonly isStatic?: boolean;
  readonly isAbstract?: boolean;
}

/** Such as ` = 10`, whether the source writes the value in place or names a constant. */
function initialValue(node: Field, checker: ts.TypeChecker): string {
  const value = 'initializer' in node && node.initializer;
  const type = value && checker.getTypeAtLocation(value);
  const isFixed = type && (type.isLiteral() || type.flags & ts.TypeFlags.BooleanLiteral);
  return isFixed ? ` = ${checker.typeToString(type).replaceAll('"', "'")}` : '';
}

/** A type as UML writes it: `Square [0..1]` for one that may be absent, `Square [5]` for five. */
function counted(type: string, count?: string): string {
  if (count && /^(Readonly)?(Map|Set)</.test(type)) return `${type} {size ${count}}`;
  if (count) return `${type.replace(/(\[\])?( \| undefined)?$/, '')} [${count}]`;
  return type.replace(/^([\w<>]+) \| undefined$/, '$1 [0..1]');
}

function fieldText(node: Field, checker: ts.TypeChecker): string {
  const made = 'initializer' in node ? node.initializer : undefined;
  // As written where it can be, since the compiler spells out an alias among type arguments.
  const written = node.type
    ? textOf(node.type)
    : made && /^new (\w+<.*>)\(/.exec(textOf(made))?.[1];
  const exact = checker.getTypeAtLocation(node);
  const inferred = exact.isUnion() ? exact : checker.getBaseTypeOfLiteralType(exact);
  const type = counted(written ?? checker.typeToString(inferred), statedMultiplicity(node));
  const name = ts.isObjectBindingPattern(node.name) ? textOf(node.name) : nameOf(node);
  const value = initialValue(node, checker);
  const isOptional = node.questionToken ?? (ts.isParameter(node) && made && !value);
  const rest = ts.isParameter(node) && node.dotDotDotToken ? '...' : '';
  return `${rest}${name}${isOptional ? '?' : ''}: ${type}${value}`;
}

export function signatureOf(node: ts.NamedDeclaration, checker: ts.TypeChecker): string {
  if (isField(node)) return fieldText(node, checker);
  if (!ts.isFunctionLike(node)) return textOf(node);
  const parameters = node.parameters.map((one) => fieldText(one, checker)).join(', ');
  const result = node.type ? `: ${counted(textOf(node.type), statedMultiplicity(node))}` : '';
  return ts.isGetAccessor(node)
    ? `/${nameOf(node)}${result}`
    : `${titleOf(node)}(${parameters})${result}`;
}

/** `{get}`, or `{get: View}` if the getter hands the field out as another named type. */
function getterMark(
  field: ts.Node,
  getter: ts.GetAccessorDeclaration,
  checker: ts.TypeChecker,
): string {
  const [held, given] = [field, getter].map((one) => checker.getTypeAtLocation(one).getSymbol());
  const written = getter.type ? textOf(getter.type) : '';
  return held !== given && /^\w+$/.test(written) ? ` {get: ${written}}` : ' {get}';
}

/** A private field and the getter of its name are one line, marked `{get}`. */
export function readMember(
  node: ts.NamedDeclaration,
  all: readonly ts.NamedDeclaration[],
  checker: ts.TypeChecker,
): Member[] {
  if (ts.isEnumMember(node)) return [{ text: textOf(node), isAttribute: true }];
  const twin = all.find((other) => other !== node && nameOf(other) === nameOf(node));
  if (twin && isField(twin) && ts.isGetAccessor(node)) return [];
  const isPrivate = hasModifier(node, 'Private') || node.name?.getText().startsWith('#');
  const visibility = isPrivate ? '−' : hasModifier(node, 'Protected') ? '#' : '+';
  const isFixed = !isPrivate && hasModifier(node, 'Readonly') && !ts.isPropertySignature(node);
  const getter = twin && ts.isGetAccessor(twin) ? getterMark(node, twin, checker) : '';
  const mark = isFixed ? ' {readOnly}' : getter;
  const text = `${visibility} ${signatureOf(node, checker)}${mark}`;
  const [isStatic, isAbstract] = [hasModifier(node, 'Static'), hasModifier(node, 'Abstract')];
  return [{ text, isAttribute: isField(node) || ts.isGetAccessor(node), isStatic, isAbstract }];
}

/** The named numbers, and tables of them, in a class's own file that its methods use. */
export function constantsOf(members: readonly ts.Node[], checker: ts.TypeChecker): string[] {
  const methods = members.filter((one) => ts.isMethodDeclaration(one) || ts.isGetAccessor(one));
  const names = methods.flatMap((method) => descendants(method));
  const constants = names.filter(ts.isIdentifier).flatMap((name) => {
    const origin = /^[A-Z_]+$/.test(name.text) && originOf(name, checker);
    if (!origin || origin.getSourceFile() !== name.getSourceFile()) return [];
    const type = checker.getTypeAtLocation(origin);
    const table = /^\w+ = ({[\w :,{}]*}) as const$/.exec(textOf(origin))?.[1];
    const value = type.isNumberLiteral() ? type.value : table;
    return value === undefined ? [] : `${name.text} = ${value}`;
  });
  return [...new Set(constants)];
}
