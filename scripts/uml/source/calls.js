import ts from 'typescript';
import { UmlError } from '../uml-error.js';
import { nameOf, returnType } from './members.js';
import { ancestorsOf } from './relations.js';
import { descendants, memberNodes, symbolAt } from './syntax.js';

function fail(reason) {
  throw new UmlError(
    `The sequence diagram is out of date: ${reason}. Mend scripts/uml/sheets/turn.js.`,
  );
}

/** The declarations of `Type.member`, nearest first, or of a function. */
function declarationsOf(path, { types, functions, relations }) {
  const [owner, member] = path.split('.');
  const type = types.find(({ name }) => name === owner);
  const found = member
    ? (type ? [type, ...ancestorsOf(type, relations)] : [])
        .flatMap(({ declarations = [] }) => declarations.flatMap(memberNodes))
        .filter((node) => nameOf(node) === member)
    : functions.filter((node) => nameOf(node) === owner);
  return found.length > 0 ? found : fail(`src/ has no ${path}`);
}

/** Where `caller` first calls `callee` after a position. A call ends after its arguments do. */
function findCall(caller, callee, after, model) {
  const wanted = declarationsOf(callee, model);
  const ends = descendants(declarationsOf(caller, model)[0])
    .filter((node) => ts.isCallExpression(node) && node.end > after)
    .filter((node) => wanted.includes(symbolAt(node.expression, model.checker)?.valueDeclaration))
    .map(({ end }) => end);
  if (ends.length > 0) return Math.min(...ends);
  return fail(`${caller} does not call ${callee}${after > 0 ? ' at that point' : ''}`);
}

/**
 * Holds a tree of calls against the source, and adds each one's parameters and result. A call with
 * `registeredBy` is made by a listener, which the `in` member hands to the `with` method.
 */
export function checkCalls({ call: caller, makes = [] }, model) {
  let position = 0;
  return makes.map((step) => {
    if (step.registeredBy) {
      findCall(step.registeredBy.in, step.registeredBy.with, 0, model);
      findCall(step.registeredBy.in, step.call, 0, model);
    } else position = findCall(caller, step.call, position, model);
    const [declaration] = declarationsOf(step.call, model);
    const signature = ts.isFunctionLike(declaration) ? declaration : declaration.initializer;
    const parameters = signature.parameters.map(({ name }) => name.getText()).join(', ');
    return {
      to: step.call.split('.')[0],
      message: `${nameOf(declaration)}(${parameters})`,
      result: returnType(signature, model.checker),
      guard: step.guard,
      makes: checkCalls(step, model),
    };
  });
}
