// Reads the cases out of a test file's source, so that the table of cases shows the very
// expressions that the tests run. A case is a call such as `black.valid(name, input, expected)`,
// which test/support/cases.ts turns into a test.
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
  /** Source code, as Markdown. */
  readonly input: string;
  /** Source code, as Markdown. */
  readonly expected: string;
  readonly requirements: readonly string[];
}

export interface CaseFile {
  readonly path: string;
  /** A Markdown list item for each helper function that has a doc comment. */
  readonly helpers: readonly string[];
  readonly cases: readonly Case[];
}

/** Source code as one line that can stand in a Markdown table, however it was wrapped. */
function inlineCode(node: ts.Node): string {
  const text = node
    .getText()
    .replace(/,?\n\s*(?=[)\]])|(?<=[([])\n\s*|\n\s*(?=\.)/g, '')
    .replace(/,?\n\s*}/g, ' }')
    .replace(/\n\s*/g, ' ')
    .replaceAll('|', '\\|');
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

const stringIn = (node?: ts.Node): string => (node && ts.isStringLiteral(node) ? node.text : '');

function isCallTo(callee: RegExp): (node: ts.Node) => node is ts.CallExpression {
  return (node): node is ts.CallExpression =>
    ts.isCallExpression(node) && callee.test(node.expression.getText());
}

function helperLines(node: ts.Node): string[] {
  if (!ts.isVariableDeclaration(node) && !ts.isFunctionDeclaration(node)) return [];
  const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node)[0]?.comment);
  const helper = descendants(node).find(ts.isFunctionLike);
  if (!comment || !helper) return [];
  const names = helper.parameters.map((one) => (one.dotDotDotToken ? '...' : '') + nameOf(one));
  return [`- \`${nameOf(node)}(${names.join(', ')})\`: ${comment.replace(/\s+/g, ' ')}`];
}

function readCase(call: ts.CallExpression): Case {
  const [name, input, expected, requirements] = call.arguments;
  const [box, validity] = call.expression.getText().split('.');
  const [id, ...words] = stringIn(name).split(' ');
  return {
    id: id!,
    subject: stringIn(ts.findAncestor(call, isCallTo(/^describe$/))?.arguments[0]),
    box: box!,
    kind: `${validity!}: ${words.join(' ')}`.replace(': boundary', ' boundary'),
    input: inlineCode(ts.isArrowFunction(input!) ? input.body : input!),
    expected: inlineCode(expected!).replace(/^(`+ ?)new (?=\w*Error\()/, 'throws $1'),
    requirements: stringIn(requirements).split(' ').filter(Boolean),
  };
}

export function readCases(path: string, text: string): CaseFile {
  const nodes = descendants(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  const cases = nodes.filter(isCallTo(/^(black|white)\.(in)?valid$/)).map(readCase);
  return { path, helpers: nodes.flatMap(helperLines), cases };
}
