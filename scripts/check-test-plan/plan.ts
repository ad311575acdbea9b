import type { Case, CaseFile } from './cases.js';
import { fill, linkTo, row, table } from './markdown.js';

/** What is read of the output of `jest --json`. */
export interface TestRun {
  readonly testResults: readonly {
    readonly assertionResults: readonly { readonly title: string; readonly status: string }[];
  }[];
}

/** A case, with the heading that it stands under and the status of each test of its title. */
interface Entry extends Case {
  readonly heading: string;
  readonly statuses: readonly string[];
}

const HEADINGS = ['Id', 'Function', 'Box', 'Class', 'Input', 'Expected', 'Proves', 'Result'];
const REQUIREMENT = /^\| ([A-Z]\d+) \| (.*?) \|.*/gm;

const hasPassed = ({ statuses }: Entry): boolean => statuses.join() === 'passed';
const passes = (entries: readonly Entry[]): string =>
  `${entries.filter(hasPassed).length} of ${entries.length}`;

function caseRow(entry: Entry): string {
  const { id, subject, box, kind, input, expected, requirements, statuses } = entry;
  const result = hasPassed(entry) ? 'pass' : statuses.includes('failed') ? 'FAIL' : 'not run';
  const functions = subject.replace(/[^, ][^,]*/g, '`$&`');
  return row([id, functions, box, kind, input, expected, requirements.join(' '), result]);
}

function section({ path, helpers }: CaseFile, entries: readonly Entry[]): string {
  const where = helpers.length > 0 ? `, where:\n\n${helpers.join('\n')}` : '.';
  return `From [${path}](../${path})${where}\n\n${table(HEADINGS, entries.map(caseRow))}`;
}

function contents(entries: readonly Entry[]): string {
  const totals = (name: string, some: readonly Entry[]): string => {
    const count = (kind: string): number => some.filter(({ box }) => box === kind).length;
    return row([name, count('black'), count('white'), passes(some)]);
  };
  const rows = Array.from(new Set(entries.map(({ heading }) => heading)), (heading) =>
    totals(
      linkTo(heading),
      entries.filter((one) => one.heading === heading),
    ),
  );
  return table(['Cases', 'Black box', 'White box', 'Passed'], [...rows, totals('All', entries)]);
}

function faultsIn(entries: readonly Entry[], requirements: readonly string[]): string[] {
  const faults = requirements
    .filter((id) => !entries.some((entry) => entry.requirements.includes(id)))
    .map((id) => `has no case for requirement ${id}.`);
  for (const entry of entries) {
    const { id, title, statuses } = entry;
    const reason = statuses.length === 1 ? 'did not pass' : `names ${statuses.length} tests`;
    if (!hasPassed(entry)) faults.push(`cites "${title}", which ${reason}.`);
    if (entry.requirements.some((one) => !requirements.includes(one))) {
      faults.push(`gives ${id} an unknown requirement.`);
    }
    if (entries.find((one) => one.id === id) !== entry) faults.push(`has two cases called ${id}.`);
  }
  return faults;
}

/** Brings up to date the cases, their results, the requirements that they prove, and the totals. */
export function fillIn(
  plan: string,
  files: readonly CaseFile[],
  run: TestRun,
): { text: string; count: number; faults: string[] } {
  const tests = run.testResults.flatMap((file) => file.assertionResults);
  const statusesOf = ({ title }: Case): string[] =>
    tests.filter((test) => test.title === title).map(({ status }) => status);
  const entries: Entry[] = [];
  let text = plan;
  for (const [, heading, path] of plan.matchAll(/^### (.*)\s+<!-- (.*) -->$/gm)) {
    const file = files.find((one) => one.path === path);
    if (!file) continue;
    const own = file.cases.map((one) => ({ ...one, heading: heading!, statuses: statusesOf(one) }));
    text = fill(text, file.path, section(file, own));
    entries.push(...own);
  }
  text = fill(text, 'contents', contents(entries));
  text = text.replace(REQUIREMENT, (_line, id: string, words: string) => {
    const proofs = entries.filter(({ requirements }) => requirements.includes(id));
    const links = proofs.map((one) => linkTo(one.heading, one.id));
    return row([id, words, links.join(', '), passes(proofs)]);
  });
  const requirements = Array.from(plan.matchAll(REQUIREMENT), ([, id]) => id!);
  const sections = Array.from(plan.matchAll(/<!-- (.*\.test\.ts) -->/g), ([, path]) => path!);
  const paths = files.map(({ path }) => path);
  const faults = [
    ...paths.filter((one) => !sections.includes(one)).map((one) => `has no section for ${one}.`),
    ...sections.filter((one) => !paths.includes(one)).map((one) => `has no cases from ${one}.`),
    ...faultsIn(entries, requirements),
  ];
  return { text, count: entries.length, faults };
}
