import { posix } from 'node:path';
import ts from 'typescript';
import { readMember } from './members.js';
import { readRelations } from './relations.js';
import { descendants, hasModifier, memberNodes, textOf, typeParametersOf } from './syntax.js';

function kindOf(node) {
  if (ts.isClassLike(node)) return 'class';
  if (ts.isInterfaceDeclaration(node)) return 'interface';
  return ts.isEnumDeclaration(node) ? 'enumeration' : undefined;
}

function readType(node, file, checker) {
  const { symbol } = node;
  const name = (node.name ?? node.parent.name)?.getText() ?? '(anonymous)';
  const declarations = symbol.declarations.filter(kindOf);
  return {
    id: `${file}:${node.pos}`,
    name,
    title: name + typeParametersOf(node),
    kind: kindOf(node),
    isAbstract: hasModifier(node, 'Abstract'),
    members: declarations.flatMap(memberNodes).map((member) => readMember(member, checker)),
    file,
    symbol,
    declarations,
  };
}

/** `(typeof LEVELS)[number]` tells a reader nothing, so the values are listed instead. */
function meaningOf({ type }, checker) {
  const list = ts.isIndexedAccessTypeNode(type) && checker.getTypeFromTypeNode(type.objectType);
  const values = list && checker.isTupleType(list) && checker.getTypeArguments(list);
  if (!values || !values.every((value) => value.isLiteral())) return textOf(type);
  return values.map(({ value }) => (typeof value === 'string' ? `'${value}'` : value)).join(' | ');
}

function readAlias(declaration, file, checker) {
  const title = declaration.name.text + typeParametersOf(declaration);
  const meaning = meaningOf(declaration, checker);
  return { title, meaning, file, symbol: declaration.symbol, declaration };
}

function importsOf(nodes, file) {
  return nodes
    .map((node) => (ts.isCallExpression(node) ? lazyImportOf(node) : node.moduleSpecifier)?.text)
    .filter((path) => path?.startsWith('.'))
    .map((path) => posix.join(posix.dirname(file), path));
}

function lazyImportOf(call) {
  return call.expression.kind === ts.SyntaxKind.ImportKeyword ? call.arguments[0] : undefined;
}

/** All that the diagrams show of the program's files under `root`, in the order of their paths. */
export function readModel(program, root) {
  const checker = program.getTypeChecker();
  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(`${root}/`) && fileName.endsWith('.ts'))
    .map((file) => ({ path: file.fileName.slice(root.length + 1), nodes: descendants(file) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const collect = (accepts, read) =>
    files.flatMap(({ path, nodes }) =>
      nodes.filter(accepts).map((one) => read(one, path, checker)),
    );

  const isFirstDeclaration = (node) =>
    kindOf(node) && node.symbol.declarations.find(kindOf) === node;
  const types = collect(isFirstDeclaration, readType);
  const source = {
    checker,
    types,
    bySymbol: new Map(types.map((type) => [type.symbol, type])),
    aliases: collect(ts.isTypeAliasDeclaration, readAlias),
    functions: collect(ts.isFunctionDeclaration, (node) => node),
    files: files.map(({ path, nodes }) => ({ path, imports: importsOf(nodes, path) })),
  };
  return { ...source, relations: readRelations(source) };
}
