import ts from 'typescript';
import { nameOf, typeParametersOf } from './syntax.js';
import { alternativesOf, partText, typingOf, typingText } from './type-text.js';

/** UML has no type alias, so each is drawn as the enumeration or the data type that it amounts to. */
export interface Alias {
  readonly name: string;
  readonly parameters: string;
  readonly kind: 'enumeration' | 'dataType';
  /** Its literals, its attributes, or a constraint that says what it equals. */
  readonly lines: readonly string[];
}

export function readAlias(node: ts.TypeAliasDeclaration, checker: ts.TypeChecker): Alias {
  const names = { name: nameOf(node), parameters: typeParametersOf(node) };
  const alternatives = alternativesOf(node.type, checker);
  const textOf = (type: ts.TypeNode): string => typingText(typingOf(type, checker));
  if (alternatives.every(ts.isLiteralTypeNode)) {
    const lines = alternatives.map((one) => textOf(one).replaceAll('"', ''));
    return { ...names, kind: 'enumeration', lines };
  }
  const [only, ...others] = alternatives;
  const isAllFixed = node.type.getText().startsWith('Readonly<');
  const attribute = (field: ts.TypeElement): string => {
    const modifiers = (ts.canHaveModifiers(field) && ts.getModifiers(field)) || [];
    return `+ ${partText(field, checker, isAllFixed || modifiers.length > 0 ? ['readOnly'] : [])}`;
  };
  const isRecord = others.length === 0 && ts.isTypeLiteralNode(only!);
  const lines = isRecord ? only.members.map(attribute) : [`{is ${textOf(node.type)}}`];
  return { ...names, kind: 'dataType', lines };
}
