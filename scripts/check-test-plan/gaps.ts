// Finds the public functions of src/core that lack a test case, by reading their syntax trees.
import ts from 'typescript';
import type { Model } from '../uml/source/model.js';
import { descendants, hasModifier, nameOf, originOf } from '../uml/source/syntax.js';
import type { Case } from './cases.js';

const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken, QuestionQuestionEqualsToken } =
  ts.SyntaxKind;
const BRANCHES = [
  AmpersandAmpersandToken,
  BarBarToken,
  QuestionQuestionToken,
  QuestionQuestionEqualsToken,
  ts.SyntaxKind.IfStatement,
  ts.SyntaxKind.ConditionalExpression,
  ts.SyntaxKind.WhileStatement,
  ts.SyntaxKind.DoStatement,
  ts.SyntaxKind.CatchClause,
];

function isPublic(node: ts.Declaration): boolean {
  if (ts.isFunctionDeclaration(node)) return hasModifier(node, 'Export');
  const isPrivate = ts.getNameOfDeclaration(node)?.getText().startsWith('#');
  return !isPrivate && !hasModifier(node, 'NonPublicAccessibilityModifier');
}

/** Whether a function branches, or calls a private function of the same file that does. */
function hasBranches(code: ts.Node, checker: ts.TypeChecker, seen = new Set([code])): boolean {
  return descendants(code).some((node) => {
    if (BRANCHES.includes(node.kind)) return true;
    const callee = ts.isCallExpression(node) && originOf(node.expression, checker);
    if (!callee || seen.has(callee) || callee.getSourceFile() !== code.getSourceFile())
      return false;
    return !isPublic(callee) && hasBranches(callee, checker, seen.add(callee));
  });
}

function publicFunctions({ types, files }: Model): [string, ts.NamedDeclaration][] {
  const isCore = ({ path }: { path: string }): boolean => path.startsWith('core/');
  const members = types
    .filter(isCore)
    .flatMap(({ name, memberNodes }) =>
      memberNodes
        .filter((node) => ts.isFunctionLike(node) && 'body' in node && isPublic(node))
        .map((node): [string, ts.NamedDeclaration] => [
          ts.isConstructorDeclaration(node) ? `new ${name}` : `${name}.${nameOf(node)}`,
          node,
        ]),
    );
  const functions = files.filter(isCore).flatMap((file) => file.functions);
  return [
    ...members,
    ...functions.map((node): [string, ts.NamedDeclaration] => [nameOf(node), node]),
  ];
}

/**
 * Each public function of the core needs a black-box case, and a white-box case too if it
 * branches. A getter without branches need only be read by some case.
 */
export function gapsIn(cases: readonly Case[], model: Model): string[] {
  const words = new Set(cases.flatMap(({ code }) => code.split(/\W/)));
  return publicFunctions(model).flatMap(([name, node]) => {
    const boxes = hasBranches(node, model.checker) ? ['black', 'white'] : ['black'];
    const isGetter = ts.isGetAccessor(node) || /^get[A-Z]/.test(nameOf(node));
    if (isGetter && boxes.length === 1 && words.has(nameOf(node))) return [];
    const own = cases.filter(({ subject }) => subject.split(', ').includes(name));
    return boxes
      .filter((box) => !own.some((one) => one.box === box))
      .map((box) => `${name} has no ${box}-box case.`);
  });
}
