import ts from 'typescript';
import { descendants, nameOf } from '../uml/source/syntax.js';

/** One row of the plan. `input` and `expected` are Markdown. */
export interface Case {
  readonly id: string;
  readonly subject: string;
  readonly box: string;
  readonly kind: string;
  readonly input: string;
  readonly expected: string;
  readonly requirements: readonly string[];
  /** Of the test that carries it out. */
  readonly title: string;
}

export interface CaseFile {
  readonly path: string;
  /** A line on each helper that has a comment. */
  readonly helpers: readonly string[];
  readonly cases: readonly Case[];
}

/** On one line, however the source was wrapped. */
function code(node: ts.Node): string {
  const text = node
    .getText()
    .replace(/,?\n\s*(?=[)\]])|(?<=[([])\n\s*|\n\s*(?=\.)/g, '')
    .replace(/,?\n\s*}/g, ' }')
    .replace(/\n\s*/g, ' ')
    .replaceAll('|', '\\|');
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

const stringIn = (node?: ts.Node): string => (node && ts.isStringLiteral(node) ? node.text : '');

function callsIn(node: ts.Node, callee: RegExp): ts.CallExpression[] {
  return descendants(node)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => callee.test(expression.getText()));
}

function helperLines(node: ts.Node): string[] {
  if (!ts.isVariableDeclaration(node) && !ts.isFunctionDeclaration(node)) return [];
  const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node)[0]?.comment);
  const helper = descendants(node).find(ts.isFunctionLike);
  if (!comment || !helper) return [];
  const names = helper.parameters.map((one) => (one.dotDotDotToken ? '...' : '') + nameOf(one));
  return [`- \`${nameOf(node)}(${names.join(', ')})\`: ${comment.replace(/\s+/g, ' ')}`];
}

/** The calls that test/support/cases.ts turns into tests. */
export function readCases(path: string, text: string): CaseFile {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const calls = callsIn(file, /^describe$/).flatMap((group) =>
    callsIn(group, /^(black|white)\.(in)?valid$/).map((call) => ({ call, group })),
  );
  const cases = calls.map(({ call, group }): Case => {
    const [name, input, expected, tags] = call.arguments;
    const [box, validity] = call.expression.getText().split('.');
    const [id = '', ...words] = stringIn(name).split(' ');
    const requirements = stringIn(tags);
    return {
      id,
      subject: stringIn(group.arguments[0]),
      box: box!,
      kind: `${validity!}: ${words.join(' ')}`.replace(': boundary', ' boundary'),
      input: code((input as ts.ArrowFunction).body),
      expected: code(expected!).replace(/^(`+ ?)new (?=\w*Error\()/, 'throws $1'),
      requirements: requirements.split(' ').filter(Boolean),
      title: `${stringIn(name)}${requirements && ` (${requirements})`}`,
    };
  });
  return { path, helpers: descendants(file).flatMap(helperLines), cases };
}
