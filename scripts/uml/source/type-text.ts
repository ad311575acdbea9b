// Writes a TypeScript type in UML's terms. Tuple, Sequence and Set are OCL's names for those things.
import ts from 'typescript';
import { originOf } from './syntax.js';

/** What UML writes after a colon: `type [multiplicity] {marks}`. */
export interface Typing {
  readonly type: string;
  readonly multiplicity?: string;
  readonly marks?: readonly string[];
}

const { SyntaxKind, NodeBuilderFlags } = ts;
const KEYWORDS = new Map([
  [SyntaxKind.StringKeyword, 'String'],
  [SyntaxKind.TemplateLiteralType, 'String'],
  [SyntaxKind.NumberKeyword, 'Number'],
  [SyntaxKind.BigIntKeyword, 'Integer'],
  [SyntaxKind.BooleanKeyword, 'Boolean'],
  [SyntaxKind.TypePredicate, 'Boolean'],
  [SyntaxKind.ObjectKeyword, 'Object'],
  [SyntaxKind.SymbolKeyword, 'Symbol'],
  [SyntaxKind.TrueKeyword, 'true'],
  [SyntaxKind.FalseKeyword, 'false'],
]);
const NOTHING = [
  SyntaxKind.VoidKeyword,
  SyntaxKind.UndefinedKeyword,
  SyntaxKind.NeverKeyword,
  SyntaxKind.NullKeyword,
];
const COMPUTED = /^(InferOutput|ReturnType|Parameters|Awaited|NonNullable)$/;
const QUALIFIERS: Readonly<Record<string, string>> = {
  Pick: 'only',
  Extract: 'only',
  Omit: 'without',
  Exclude: 'without',
};

/** A node that the compiler built, and so has already worked out, is in no file. */
const isWritten = (node: ts.Node): boolean => ts.findAncestor(node, ts.isSourceFile) !== undefined;

const lastName = (name: ts.EntityName): string => (ts.isIdentifier(name) ? name : name.right).text;

/** Unlike `nameOf`, it works on a node that the compiler built, which has no source text. */
function fieldName({ name }: ts.NamedDeclaration): string {
  return name && 'text' in name ? name.text.replace(/^#/, '') : '';
}

export function typeNodeOf(
  type: ts.Type,
  checker: ts.TypeChecker,
  flags = NodeBuilderFlags.None,
): ts.TypeNode {
  return checker.typeToTypeNode(
    type,
    undefined,
    NodeBuilderFlags.NoTruncation | NodeBuilderFlags.IgnoreErrors | flags,
  )!;
}

/** `keyof typeof SIZES` tells a reader nothing, so the compiler works out what it stands for. */
export function resolved(node: ts.TypeNode, checker: ts.TypeChecker): ts.TypeNode {
  if (ts.isParenthesizedTypeNode(node)) return resolved(node.type, checker);
  if (ts.isTypeOperatorNode(node) && node.operator === SyntaxKind.ReadonlyKeyword)
    return resolved(node.type, checker);
  const name = ts.isTypeReferenceNode(node) ? lastName(node.typeName) : '';
  if (name === 'Readonly')
    return resolved((node as ts.TypeReferenceNode).typeArguments![0]!, checker);
  const isComputed =
    ts.isIndexedAccessTypeNode(node) || ts.isTypeOperatorNode(node) || COMPUTED.test(name);
  if (!isWritten(node)) return node;
  const isInAlias = ts.findAncestor(node, ts.isTypeAliasDeclaration) !== undefined;
  if (!isComputed && !(isInAlias && ts.isTypeQueryNode(node))) return node;
  const type = checker.getTypeFromTypeNode(node);
  // What depends on a type parameter cannot be worked out.
  if (type.flags & ts.TypeFlags.Instantiable) return node;
  const isNamedElsewhere = type.aliasSymbol && !isInAlias;
  const flags =
    isNamedElsewhere && !COMPUTED.test(name) ? NodeBuilderFlags.None : NodeBuilderFlags.InTypeAlias;
  return resolved(typeNodeOf(type, checker, flags), checker);
}

/** The members of a union, or the one type. */
export function alternativesOf(written: ts.TypeNode, checker: ts.TypeChecker): ts.TypeNode[] {
  const node = resolved(written, checker);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap((one) => alternativesOf(one, checker));
  // An alias such as `OrMenu<T> = T | 'menu'` is clearer spelled out.
  const isGeneric = ts.isTypeReferenceNode(node) && node.typeArguments?.length === 1;
  const alias = isGeneric && isWritten(node) && originOf(node.typeName, checker);
  if (!alias || !ts.isTypeAliasDeclaration(alias) || !ts.isUnionTypeNode(alias.type)) return [node];
  const parameter = alias.typeParameters![0]!.name.text;
  const others = alias.type.types.filter((one) => one.getText() !== parameter);
  return others.every(ts.isLiteralTypeNode)
    ? [...alternativesOf(node.typeArguments[0]!, checker), ...others]
    : [node];
}

export function optional(typing: Typing): Typing {
  const most = typing.multiplicity?.split('..').at(-1) ?? '1';
  return { ...typing, multiplicity: most === '*' ? most : `0..${most}` };
}

export function typingText({ type, multiplicity, marks = [] }: Typing, value?: string): string {
  const properties = marks.length > 0 && `{${marks.join(', ')}}`;
  const parts = [type, multiplicity && `[${multiplicity}]`, value && `= ${value}`, properties];
  return parts.filter(Boolean).join(' ');
}

/** A type inside another, where UML allows no multiplicity. */
function nested(node: ts.TypeNode, checker: ts.TypeChecker): string {
  const { type, multiplicity, marks = [] } = typingOf(node, checker);
  const many = marks.includes('unique') ? 'Set' : multiplicity === '2' ? 'Pair' : 'Sequence';
  const name = multiplicity ? `${multiplicity === '0..1' ? 'Optional' : many}<${type}>` : type;
  return typingText({ type: name, marks: marks.filter((mark) => mark !== 'unique') });
}

type Part = ts.NamedDeclaration & Partial<Pick<ts.ParameterDeclaration, 'type' | 'questionToken'>>;

/** A field of an object type, an element of a tuple, or a parameter of a function type. */
export function partText(part: Part, checker: ts.TypeChecker, marks: string[] = []): string {
  const typing = ts.isMethodSignature(part)
    ? { type: functionText(part, checker) }
    : typingOf(part.type!, checker);
  const counted = part.questionToken ? optional(typing) : typing;
  const text = typingText({ ...counted, marks: [...(counted.marks ?? []), ...marks] });
  return fieldName(part) ? `${fieldName(part)}: ${text}` : text;
}

function functionText(node: ts.SignatureDeclaration, checker: ts.TypeChecker): string {
  const result = typingOf(node.type!, checker);
  const parameters = node.parameters.map((one) => partText(one, checker));
  if (result.type) parameters.push(`return: ${typingText(result)}`);
  return `${ts.isConstructorTypeNode(node) ? 'Class' : 'Function'}(${parameters.join(', ')})`;
}

function tupleTyping({ elements }: ts.TupleTypeNode, checker: ts.TypeChecker): Typing {
  const parts = elements.map((one) => {
    if (ts.isNamedTupleMember(one)) return partText(one, checker);
    return nested(ts.isOptionalTypeNode(one) || ts.isRestTypeNode(one) ? one.type : one, checker);
  });
  if (new Set(parts).size !== 1) return { type: `Tuple(${parts.join(', ')})` };
  const least = elements.filter((one) => !ts.isOptionalTypeNode(one)).length;
  const multiplicity = least === parts.length ? `${least}` : `${least}..${parts.length}`;
  return { type: parts[0]!, multiplicity };
}

function referenceTyping(node: ts.TypeReferenceNode, checker: ts.TypeChecker): Typing {
  const name = lastName(node.typeName).replace(/^Readonly(?=.)/, '');
  const parts = (node.typeArguments ?? []).map((one) => nested(one, checker));
  const [type = '', second = ''] = parts;
  if (name === 'Array') return { type, multiplicity: '*' };
  if (name === 'Set') return { type, multiplicity: '*', marks: ['unique'] };
  if (name === 'Pair') return { type, multiplicity: '2' };
  if (name === 'Partial') return { type, marks: ['all optional'] };
  if (name in QUALIFIERS) {
    const names = second.replaceAll('"', '').replaceAll(' or ', ', ');
    return { type, marks: [`${QUALIFIERS[name]} (${names})`] };
  }
  // A typed array's argument says only what kind of memory it uses.
  const shown = parts.filter((part) => part && !part.startsWith('ArrayBuffer')).join(', ');
  return { type: shown ? `${name === 'Record' ? 'Map' : name}<${shown}>` : name };
}

function singleTyping(node: ts.TypeNode, checker: ts.TypeChecker): Typing {
  const within = (inner: ts.TypeNode): string => nested(inner, checker);
  if (ts.isThisTypeNode(node)) {
    const owner = ts.findAncestor(
      node,
      (one) => ts.isClassLike(one) || ts.isInterfaceDeclaration(one),
    );
    return { type: owner ? fieldName(owner) : 'Any' };
  }
  if (ts.isTypeReferenceNode(node)) return referenceTyping(node, checker);
  if (ts.isArrayTypeNode(node))
    return { type: within(node.elementType) || 'Any', multiplicity: '*' };
  if (ts.isTupleTypeNode(node)) return tupleTyping(node, checker);
  if (ts.isFunctionTypeNode(node) || ts.isConstructorTypeNode(node))
    return { type: functionText(node, checker) };
  if (ts.isTypeLiteralNode(node))
    return { type: `Tuple(${node.members.map((one) => partText(one, checker)).join(', ')})` };
  if (ts.isIntersectionTypeNode(node)) return { type: node.types.map(within).join(' and ') };
  if (ts.isTypeOperatorNode(node)) return { type: `KeyOf<${within(node.type)}>` };
  if (ts.isIndexedAccessTypeNode(node))
    return { type: `ValueOf<${within(node.objectType)}, ${within(node.indexType)}>` };
  if (ts.isMappedTypeNode(node))
    return { type: `Map<${within(node.typeParameter.constraint!)}, ${within(node.type!)}>` };
  if (ts.isTypeQueryNode(node)) return { type: `TypeOf<${lastName(node.exprName)}>` };
  if (!ts.isLiteralTypeNode(node)) return { type: KEYWORDS.get(node.kind) ?? 'Any' };
  const { literal } = node;
  if (ts.isStringLiteral(literal)) return { type: JSON.stringify(literal.text) };
  if (ts.isPrefixUnaryExpression(literal))
    return { type: `-${(literal.operand as ts.NumericLiteral).text}` };
  return { type: 'text' in literal ? literal.text : KEYWORDS.get(literal.kind)! };
}

function unionTyping(alternatives: readonly ts.TypeNode[], checker: ts.TypeChecker): Typing {
  const names = alternatives.map((one) => nested(one, checker));
  // The compiler lists numbers in the order in which it first met them.
  if (names.every((name) => /^\d+$/.test(name))) names.sort((a, b) => Number(a) - Number(b));
  return { type: names.join(' or ') };
}

/** The type is empty for `void`, which UML does not write. */
export function typingOf(node: ts.TypeNode, checker: ts.TypeChecker): Typing {
  const all = alternativesOf(node, checker);
  const some = all.filter(
    (one) => !NOTHING.includes(ts.isLiteralTypeNode(one) ? one.literal.kind : one.kind),
  );
  const typing = some.length === 1 ? singleTyping(some[0]!, checker) : unionTyping(some, checker);
  return some.length > 0 && some.length < all.length ? optional(typing) : typing;
}
