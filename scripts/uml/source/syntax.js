import ts from 'typescript';

/** A node and everything in it, in source order. */
export function descendants(node) {
  const found = [];
  const visit = (child) => {
    found.push(child);
    ts.forEachChild(child, visit);
  };
  visit(node);
  return found;
}

export function hasModifier(node, name) {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[name]) !== 0;
}

/** What a name stands for, seen through imports. */
export function symbolAt(node, checker) {
  const symbol = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

const printer = ts.createPrinter({ removeComments: true });

/** The node on one line, without comments, however the source was wrapped. */
export function textOf(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\s+/g, ' ')
    .replace(/; }/g, ' }')
    .replace(/\[ (.*?) \]/g, '[$1]');
}

export function typeText(type, checker) {
  const { NoTruncation, UseSingleQuotesForStringLiteralType, UseAliasDefinedOutsideCurrentScope } =
    ts.TypeFormatFlags;
  const flags =
    NoTruncation | UseSingleQuotesForStringLiteralType | UseAliasDefinedOutsideCurrentScope;
  return checker.typeToString(type, undefined, flags).replace(/; }/g, ' }');
}

export function typeParametersOf({ typeParameters }) {
  return typeParameters ? `<${typeParameters.map(textOf).join(', ')}>` : '';
}

/** The members of a declaration, with those that its constructor's parameters declare. */
export function memberNodes(declaration) {
  return declaration.members
    .filter((node) => !ts.isClassStaticBlockDeclaration(node) && !ts.isSemicolonClassElement(node))
    .flatMap((node) =>
      ts.isConstructorDeclaration(node)
        ? [...node.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, node)), node]
        : [node],
    );
}

export function isField(node) {
  return ts.isPropertyDeclaration(node) || ts.isPropertySignature(node) || ts.isParameter(node);
}
