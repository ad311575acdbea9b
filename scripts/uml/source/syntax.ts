import ts from 'typescript';

export type Field = ts.PropertyDeclaration | ts.PropertySignature | ts.ParameterDeclaration;

/** A node and everything in it, in source order. */
export function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

export function hasModifier(node: ts.Declaration, name: keyof typeof ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[name]) !== 0;
}

/** The declaration that a name stands for, seen through imports. */
export function originOf(name: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(name);
  const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
}

/** The `#` of a private name is dropped, since in UML it means protected. */
export function nameOf(node: ts.NamedDeclaration): string {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  return node.name?.getText().replace(/^#/, '') ?? '';
}

/** Such as `K, V`, or nothing. */
export function typeParametersOf(
  node: ts.NamedDeclaration & { typeParameters?: readonly ts.NamedDeclaration[] },
): string {
  return node.typeParameters?.map(nameOf).join(', ') ?? '';
}

export function isField(node: ts.Node): node is Field {
  return ts.isPropertyDeclaration(node) || ts.isPropertySignature(node) || ts.isParameter(node);
}

/** No type can say that a slug has 5 squares, so the field's comment says `@multiplicity 5`. */
export function statedMultiplicity(field: ts.Node): string | undefined {
  const tag = ts.getJSDocTags(field).find(({ tagName }) => tagName.text === 'multiplicity');
  return ts.getTextOfJSDocComment(tag?.comment)?.trim();
}
