// Reads the cases out of a test file's source. A case is a call such as
// `black.valid(name, input, expected)`, which test/support/cases.ts turns into a test.
import ts from 'typescript';
import { descendants, nameOf } from '../uml/source/syntax.js';

export interface Case {
  readonly id: string;
  /** The functions under test, separated by commas: the title of the enclosing `describe`. */
  readonly subject: string;
  /** `black` or `white`. */
  readonly box: string;
  /** The equivalence class or boundary, such as "invalid boundary: four slugs". */
  readonly kind: string;
  /** As Markdown: the case's doc comment, or else its code, if that can be read by itself. */
  readonly input: string | undefined;
  /** The source of the input and of the expected value. */
  readonly code: string;
  readonly requirements: readonly string[];
}

export interface CaseFile {
  readonly path: string;
  /** What the cases share: the doc comment at the top of the file. */
  readonly setting: string | undefined;
  readonly cases: readonly Case[];
}

/** Source code as one line of Markdown, however it was wrapped. */
function inlineCode(node: ts.Node): string {
  const text = node
    .getText()
    .replace(/,?\n\s*(?=[)\]])|(?<=[([])\n\s*|\n\s*(?=\.)/g, '')
    .replace(/,?\n\s*}/g, ' }')
    .replace(/\n\s*/g, ' ');
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

const stringIn = (node?: ts.Node): string => (node && ts.isStringLiteral(node) ? node.text : '');

function isCallTo(callee: RegExp): (node: ts.Node) => node is ts.CallExpression {
  return (node): node is ts.CallExpression =>
    ts.isCallExpression(node) && callee.test(node.expression.getText());
}

function commentAbove(node: ts.Node): string | undefined {
  const comment = /\/\*\*(.*?)\*\//s.exec(
    node.getFullText().slice(0, node.getLeadingTriviaWidth()),
  );
  return comment?.[1]!.replace(/\s*\n\s*\*?\s*/g, ' ').trim();
}

/** The names that the file declares, or imports from anywhere but the product. */
function helperNames(file: ts.SourceFile): Set<string> {
  const isFromProduct = (node: ts.Node): boolean =>
    stringIn(ts.findAncestor(node, ts.isImportDeclaration)?.moduleSpecifier).includes('/src/');
  const declarations = descendants(file).filter(
    (node) =>
      ts.isVariableDeclaration(node) ||
      ts.isBindingElement(node) ||
      ts.isFunctionDeclaration(node) ||
      ts.isImportSpecifier(node),
  );
  return new Set(declarations.filter((node) => !isFromProduct(node)).map(nameOf));
}

/** Whether a reader who knows only the product can follow this code. */
function isPlain(code: ts.Node, helpers: ReadonlySet<string>): boolean {
  const isMember = (node: ts.Node): boolean =>
    (ts.isPropertyAccessExpression(node.parent) || ts.isPropertyAssignment(node.parent)) &&
    node.parent.name === node;
  return !descendants(code).some(
    (node) =>
      ts.isBlock(node) ||
      ts.isFunctionLike(node) ||
      (ts.isIdentifier(node) && !isMember(node) && helpers.has(node.text)),
  );
}

function readCase(call: ts.CallExpression, helpers: ReadonlySet<string>): Case {
  const [name, input, expected, requirements] = call.arguments;
  const [box, validity] = call.expression.getText().split('.');
  const [id, ...words] = stringIn(name).split(' ');
  const body = ts.isArrowFunction(input!) ? input.body : input!;
  return {
    id: id!,
    subject: stringIn(ts.findAncestor(call, isCallTo(/^describe$/))?.arguments[0]),
    box: box!,
    kind: `${validity!}: ${words.join(' ')}`.replace(': boundary', ' boundary'),
    input: commentAbove(call) ?? (isPlain(body, helpers) ? inlineCode(body) : undefined),
    code: `${body.getText()} ${expected!.getText()}`,
    requirements: stringIn(requirements).split(' ').filter(Boolean),
  };
}

export function readCases(path: string, text: string): CaseFile {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const helpers = helperNames(file);
  const calls = descendants(file).filter(isCallTo(/^(black|white)\.(in)?valid$/));
  return { path, setting: commentAbove(file), cases: calls.map((call) => readCase(call, helpers)) };
}
