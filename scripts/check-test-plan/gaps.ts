import ts from 'typescript';
import type { Model } from '../uml/source/model.js';
import { descendants, hasModifier, nameOf, originOf } from '../uml/source/syntax.js';
import type { Case } from './cases.js';

const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken, QuestionQuestionEqualsToken } =
  ts.SyntaxKind;
const FORKS = [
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
  const isHidden = ts.getNameOfDeclaration(node)?.getText().startsWith('#');
  return !isHidden && !hasModifier(node, 'NonPublicAccessibilityModifier');
}

/** Whether there is more than one path through a function, or a hidden one that it calls. */
function forks(code: ts.Node, checker: ts.TypeChecker, seen = new Set([code])): boolean {
  return descendants(code).some((node) => {
    if (FORKS.includes(node.kind)) return true;
    const callee = ts.isCallExpression(node) && originOf(node.expression, checker);
    if (!callee || seen.has(callee) || callee.getSourceFile() !== code.getSourceFile())
      return false;
    return !isPublic(callee) && forks(callee, checker, seen.add(callee));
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
 * What the plan leaves out. Each public function of the core needs a black-box case, and a
 * white-box one too if it forks. A getter with one path need only be read by some case.
 */
export function gapsIn(cases: readonly Case[], model: Model): string[] {
  const words = new Set(cases.flatMap(({ input, expected }) => `${input} ${expected}`.split(/\W/)));
  return publicFunctions(model).flatMap(([name, node]) => {
    const boxes = forks(node, model.checker) ? ['black', 'white'] : ['black'];
    const isGetter = ts.isGetAccessor(node) || /^get[A-Z]/.test(nameOf(node));
    if (isGetter && boxes.length === 1 && words.has(nameOf(node))) return [];
    const own = cases.filter(({ subject }) => subject.split(', ').includes(name));
    return boxes
      .filter((box) => !own.some((one) => one.box === box))
      .map((box) => `has no ${box}-box case for ${name}.`);
  });
}
