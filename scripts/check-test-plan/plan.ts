import type { Case, CaseFile } from './cases.js';
import { cellsOf, fill, linkTo, row, table } from './markdown.js';

/** What is read of the output of `jest --json`. */
export interface TestRun {
  readonly testResults: readonly {
    readonly assertionResults: readonly { readonly title: string; readonly status: string }[];
  }[];
}

const HEADINGS = ['Id', 'Function', 'Box', 'Class', 'Input', 'Expected', 'Proves', 'Result'];
/** A case that is written in the plan itself. Its last cell is the title of its test. */
const CITATION = /^\| [A-Z]+-\d+ \|.*\| "(.*)" \|$/gm;

export function titlesCitedIn(plan: string): string[] {
  return Array.from(plan.matchAll(CITATION), ([, title]) => title!);
}

/** Brings up to date the cases, their results, the requirements that they prove, and the totals. */
export function fillIn(
  plan: string,
  files: readonly CaseFile[],
  run: TestRun,
): { text: string; count: number; faults: string[] } {
  const faults: string[] = [];
  const tests = run.testResults.flatMap((file) => file.assertionResults);
  const resultOf = (title: string): string => {
    const statuses = tests.filter((test) => test.title === title).map(({ status }) => status);
    if (statuses.join() === 'passed') return 'pass';
    faults.push(
      `cites "${title}", which ${statuses.length === 1 ? 'did not pass' : `names ${statuses.length} tests`}.`,
    );
    return statuses.includes('failed') ? 'FAIL' : 'not run';
  };
  const caseRow = (one: Case): string =>
    row([
      one.id,
      one.subject.replace(/[^, ][^,]*/g, '`$&`'),
      one.box,
      one.kind,
      one.input,
      one.expected,
      one.requirements,
      resultOf(one.title),
    ]);

  let text = plan.replace(CITATION, (line, title: string) =>
    row(cellsOf(line).with(-2, resultOf(title))),
  );
  for (const { path, helpers, cases } of files.filter((file) => file.cases.length > 0)) {
    if (!text.includes(`<!-- ${path} -->`)) faults.push(`has no section for ${path}.`);
    const source = `From [${path}](../${path})${helpers.length > 0 ? `, where:\n\n${helpers.join('\n')}` : '.'}`;
    text = fill(text, path, `${source}\n\n${table(HEADINGS, cases.map(caseRow))}`);
  }

  const sections = text
    .split('\n### ')
    .slice(1)
    .map((section) => ({
      heading: section.split('\n')[0]!,
      rows: (section.match(/^\| [A-Z]+-\d+ \|.*/gm) ?? []).map(cellsOf),
    }));
  const all = sections.flatMap(({ heading, rows }) =>
    rows.map(([id, , box, , , , proves, result]) => ({
      id: id!,
      heading,
      box,
      proves: proves!.split(' ').filter(Boolean),
      result,
    })),
  );
  const passes = (cases: typeof all): string =>
    `${cases.filter(({ result }) => result === 'pass').length} of ${cases.length}`;

  const requirements = new Set<string>();
  text = text.replace(/^\| ([A-Z]\d+) \|.*/gm, (line, id: string) => {
    requirements.add(id);
    const cases = all.filter(({ proves }) => proves.includes(id));
    if (cases.length === 0) faults.push(`has no case for requirement ${id}.`);
    const links = cases.map((one) => linkTo(one.heading, one.id));
    return row([id, cellsOf(line)[1]!, links.join(', '), passes(cases)]);
  });
  for (const [at, { id, proves }] of all.entries()) {
    if (proves.some((one) => !requirements.has(one)))
      faults.push(`gives ${id} an unknown requirement.`);
    if (all.findIndex((one) => one.id === id) < at) faults.push(`has two cases called ${id}.`);
  }

  const totals = (name: string, cases: typeof all): string =>
    row([
      name,
      ...['black', 'white'].map((kind) => cases.filter(({ box }) => box === kind).length),
      passes(cases),
    ]);
  const contents = sections
    .filter(({ rows }) => rows.length > 0)
    .map(({ heading }) =>
      totals(
        linkTo(heading),
        all.filter((one) => one.heading === heading),
      ),
    );
  text = fill(
    text,
    'contents',
    table(['Cases', 'Black box', 'White box', 'Passed'], [...contents, totals('All', all)]),
  );
  return { text, count: all.length, faults };
}
