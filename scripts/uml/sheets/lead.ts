import { UmlError } from '../folder.js';
import { checkCalls, type Message } from '../source/calls.js';
import type { Model, Type } from '../source/model.js';
import { withoutImplied, type Relation } from '../source/relations.js';
import { aliasBox, box, FILLS, note, typeBox, type Row } from './box.js';
import { draw, measure } from './graphviz.js';
import { arrange, namesIn } from './grid.js';
import { isToSupertype, lineOf, targetName, withoutRepeats } from './lines.js';
import type { Plan } from './plans.js';
import { fittedToWindow } from './svg.js';

const COLUMNS = 46;

/** One call of the turn that a sheet tells. */
type Step = Message & { readonly from: string };

function fail({ file }: Plan, reason: string): never {
  throw new UmlError(`${file} ${reason}. Mend its plan in sheets/plans.ts.`);
}

function stepsOf({ turn }: Plan, model: Model): Step[] {
  const inOrder = (from: string, messages: readonly Message[]): Step[] =>
    messages.flatMap((one) => [{ ...one, from }, ...inOrder(one.to, one.causes)]);
  return turn ? inOrder(turn.calls[0].split('.')[0]!, checkCalls(turn.calls, model)) : [];
}

/** The members that the plan picks from a type, with the numbers of the steps that call them. */
function rowsOf(type: Type, plan: Plan, steps: readonly Step[]): Row[] | undefined {
  if (plan.shows[type.name] === '*') return undefined;
  const names = plan.shows[type.name]!.match(/\w+/g) ?? [];
  for (const name of names) {
    if (!type.members.some((member) => member.name === name))
      fail(plan, `shows ${type.name}.${name}, which src/ does not have`);
  }
  const stepAt = (name?: string): number =>
    steps.findIndex(({ path }) => path === `${type.name}.${name}`) + 1;
  return type.members
    .filter(({ name }) => names.some((one) => one === name))
    .map((member) => ({ ...member, step: stepAt(member.name) }));
}

/** A note may name only members that the reader can find on the sheet. */
function notesOf(plan: Plan, steps: readonly Step[]): Map<string, string> {
  const { turn, notes = {}, shows } = plan;
  const told = steps.map(({ path }, at) => {
    const caption = turn!.captions[path] ?? fail(plan, `has no caption for ${path}`);
    return `${at + 1}\t${path} ${caption}`;
  });
  const texts = Object.entries(turn ? { ...notes, turn: [turn.heading, ...told] } : notes);
  for (const [path, type, member] of texts.join().matchAll(/\b([A-Z]\w+)\.(\w+)/g)) {
    if (!shows[type!]?.split(' ').includes(member!))
      fail(plan, `tells of ${path} without showing it`);
  }
  return new Map(texts.map(([name, [heading, ...lines]]) => [name, note(heading!, lines)]));
}

/** Supertypes, the fields that are shown, and what a type that is drawn in full depends on. */
function relationsOn(plan: Plan, types: readonly Type[], all: readonly Relation[]): Relation[] {
  const own = all.filter(({ from }) => types.includes(from));
  const isHere = ({ to }: Relation): boolean => types.includes(to as Type);
  for (const line of own.filter(
    (one) => isToSupertype(one) && !isHere(one) && one.from.name in plan.shows,
  ))
    fail(plan, `has no place for ${targetName(line)}, a supertype of ${line.from.name}`);
  const isShown = ({ from, role }: Relation): boolean =>
    (plan.shows[from.name] ?? '').split(' ').some((name) => name === '*' || name === role);
  const lines = withoutRepeats(
    own.filter((one) => isHere(one) && (isToSupertype(one) || isShown(one))),
  );
  const isHeld = ({ to }: Relation): boolean => lines.some((one) => one.to === to && one.role);
  const uses = lines.filter((one) => one.kind === 'dependency' && !isHeld(one));
  return withoutImplied(
    uses,
    lines.filter(({ kind }) => kind !== 'dependency'),
  );
}

/** A dependency for each call of the turn that follows no field's line. */
function callLines(steps: readonly Step[], lines: readonly Relation[]): string[] {
  const withSupertypes = (name: string): string[] => [
    name,
    ...lines
      .filter((line) => isToSupertype(line) && line.from.name === name)
      .flatMap((line) => withSupertypes(targetName(line))),
  ];
  const isDrawn = ({ from, to }: Step): boolean =>
    from === to ||
    lines.some(
      (line) =>
        line.role && line.from.name === from && withSupertypes(to).includes(targetName(line)),
    );
  return steps
    .filter((step) => !isDrawn(step))
    .map(({ from, to }) => `"${from}" -> "${to}" [style=dashed, endlabel="«call»"]`);
}

/** A sheet that fits one screen. Its plan picks and places the boxes, and the source fills them. */
export function leadSheet(plan: Plan, model: Model, relations: readonly Relation[]): string {
  const steps = stepsOf(plan, model);
  const notes = notesOf(plan, steps);
  const names = namesIn(plan.grid);
  const types = model.types.filter(({ name }) => names.includes(name));
  const aliases = model.files.flatMap((file) => file.aliases);
  const labelOf = (name: string): string => {
    const [found, rival] = [...types, ...aliases].filter((one) => one.name === name);
    if (!found || rival) fail(plan, `needs exactly one type called ${name}`);
    if ('lines' in found) return aliasBox(found, COLUMNS);
    if (!(name in plan.shows)) return box(name, FILLS.elsewhere);
    return typeBox(found, COLUMNS, rowsOf(found, plan, steps));
  };
  const nodes = names.map((name) => `"${name}" [${notes.get(name) ?? `label=${labelOf(name)}`}]`);
  const centres = arrange(plan.grid, measure(nodes));
  const places = Array.from(centres, ([name, [x, y]]) => `"${name}" [pos="${x},${-y}"]`);
  const drawn = relationsOn(plan, types, relations);
  const lines = drawn.map((line) => lineOf(line, line.from.name, targetName(line)));
  const anchors = steps
    .slice(0, 1)
    .map(({ from }) => `turn -> "${from}" [style=dashed, dir=none, color=gray60]`);
  const statements = [...nodes, ...places, ...lines, ...callLines(steps, drawn), ...anchors];
  return fittedToWindow(
    draw(plan.title, statements, ['layout=nop; splines=true; esep="+8"; sep="+10"']),
  );
}
