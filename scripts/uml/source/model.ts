import { posix } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../../paths.js';
import { readAlias, type Alias } from './aliases.js';
import { constantsOf, readMember, type Member } from './members.js';
import { descendants, hasModifier, nameOf } from './syntax.js';

type Declaration = ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

/** A class, an interface or an enum. */
export interface Type {
  readonly name: string;
  readonly kind: 'class' | 'interface' | 'enumeration';
  readonly path: string;
  readonly node: Declaration;
  readonly memberNodes: readonly ts.NamedDeclaration[];
  readonly members: Member[];
  /** Constants of its file that it uses. They are not members. */
  readonly constants: readonly string[];
  /** The names of the classes that it extends, nearest first. */
  readonly ancestors: readonly string[];
}

export interface File {
  readonly path: string;
  readonly text: string;
  readonly imports: readonly string[];
  readonly aliases: readonly Alias[];
  readonly functions: readonly ts.FunctionDeclaration[];
}

export interface Model {
  readonly checker: ts.TypeChecker;
  readonly types: readonly Type[];
  readonly files: readonly File[];
}

function ancestorsOf(type: ts.Type): string[] {
  return (type.getBaseTypes() ?? []).flatMap((base) => [
    base.getSymbol()?.name ?? '',
    ...ancestorsOf(base),
  ]);
}

function readType(node: ts.Node, path: string, checker: ts.TypeChecker): Type[] {
  const isClass = ts.isClassDeclaration(node);
  if (!isClass && !ts.isInterfaceDeclaration(node) && !ts.isEnumDeclaration(node)) return [];
  const kind = isClass ? 'class' : ts.isEnumDeclaration(node) ? 'enumeration' : 'interface';
  const memberNodes = [...node.members].flatMap((member): ts.NamedDeclaration[] => {
    if (!ts.isConstructorDeclaration(member)) return member.name ? [member] : [];
    return [
      ...member.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, member)),
      member,
    ];
  });
  const members = memberNodes.flatMap((member) => readMember(member, memberNodes, checker));
  const constants = constantsOf(memberNodes, checker);
  const ancestors = ancestorsOf(checker.getTypeAtLocation(node));
  return [{ name: nameOf(node), kind, path, node, memberNodes, members, constants, ancestors }];
}

/** All that the diagrams show of the program's files under `root`, in the order of their paths. */
export function readModel(program: ts.Program, root: string): Model {
  const checker = program.getTypeChecker();
  const sources = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(`${root}/`) && fileName.endsWith('.ts'))
    .map((file) => ({ file, path: file.fileName.slice(root.length + 1), nodes: descendants(file) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const files = sources.map(({ file, path, nodes }) => ({
    path,
    text: file.text,
    imports: ts
      .preProcessFile(file.text)
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(path), fileName)),
    aliases: nodes.filter(ts.isTypeAliasDeclaration).map((alias) => readAlias(alias, checker)),
    functions: nodes.filter(ts.isFunctionDeclaration).filter((one) => hasModifier(one, 'Export')),
  }));
  const types = sources.flatMap(({ path, nodes }) =>
    nodes.flatMap((node) => readType(node, path, checker)),
  );
  return { checker, types, files };
}

/** The model of `src/`, compiled with the project's own options. */
export function readProject(): Model {
  const json = ts.readJsonConfigFile(fromRoot('tsconfig.json'), (path) => ts.sys.readFile(path));
  const { fileNames, options } = ts.parseJsonSourceFileConfigFileContent(
    json,
    ts.sys,
    fromRoot(''),
  );
  // The compiler writes every path with forward slashes.
  return readModel(ts.createProgram(fileNames, options), fromRoot('src').replaceAll('\\', '/'));
}
