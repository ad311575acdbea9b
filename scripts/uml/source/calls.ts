import ts from 'typescript';
import { UmlError } from '../folder.js';
import { resultOf } from './members.js';
import type { Model, Type } from './model.js';
import { supertypesOf } from './relations.js';
import { descendants, nameOf, originOf } from './syntax.js';
import { typingText } from './type-text.js';

/** A function or a `Type.member`, then the calls that it makes, in order. */
export type Call = readonly [string, ...Call[]];

export interface Message {
  /** The `Type.member` that is called. */
  readonly path: string;
  readonly to: string;
  readonly text: string;
  /** The type that it returns or promises, which is empty if there is none. */
  readonly result: string;
  readonly causes: readonly Message[];
}

function fail(reason: string): never {
  throw new UmlError(`A turn is drawn out of date: ${reason}. Mend sheets/plans.ts.`);
}

/** The declarations of a member, nearest first, or of a function. */
function declarationsOf(path: string, model: Model): ts.SignatureDeclaration[] {
  const [owner, member] = path.split('.');
  const inherited = (type: Type | string): ts.NamedDeclaration[] =>
    typeof type === 'string'
      ? []
      : [...type.memberNodes, ...supertypesOf(type, model).flatMap(({ to }) => inherited(to))];
  const candidates = member
    ? model.types.filter(({ name }) => name === owner).flatMap(inherited)
    : model.files.flatMap((file) => file.functions);
  const found = candidates.filter((node) => nameOf(node) === (member ?? owner));
  return found.length > 0 ? found.filter(ts.isFunctionLike) : fail(`src/ has no ${path}`);
}

/** What some code calls, in order, and through the helpers of its own file. */
function callsIn(code: ts.Node, checker: ts.TypeChecker, seen = new Set([code])): ts.Node[] {
  // A call is made where it ends, after its arguments.
  const calls = descendants(code)
    .filter(ts.isCallExpression)
    .sort((a, b) => a.end - b.end);
  return calls.flatMap(({ expression }) => {
    const callee = originOf(expression, checker);
    if (!callee || seen.has(callee)) return callee ?? [];
    const isHelper = callee.parent === code.parent;
    return [callee, ...(isHelper ? callsIn(callee, checker, seen.add(callee)) : [])];
  });
}

/** Checks that the source makes these calls in order, and adds their parameters and results. */
export function checkCalls([caller, ...calls]: Call, model: Model): Message[] {
  const made = callsIn(declarationsOf(caller, model)[0]!, model.checker);
  return calls.map((call) => {
    const wanted = declarationsOf(call[0], model);
    const at = made.findIndex((origin) => wanted.some((node) => node === origin));
    if (at < 0) fail(`${caller} does not call ${call[0]} at that point`);
    made.splice(0, at + 1);
    const { parameters } = wanted[0]!;
    return {
      path: call[0],
      to: call[0].split('.')[0]!,
      text: `${nameOf(wanted[0]!)}(${parameters.map(nameOf).join(', ')})`,
      result: typingText({ ...resultOf(wanted[0]!, model.checker), marks: [] }),
      causes: checkCalls(call, model),
    };
  });
}
