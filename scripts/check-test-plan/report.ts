// Compares the hand-written test plan, the cases and a run of the tests. Out come the text of
// docs/test-cases.md and a list of what is wrong.
import type { Case, CaseFile } from './cases.js';

/** The part of the output of `jest --json` that is used here. */
export interface TestRun {
  readonly testResults: readonly {
    readonly assertionResults: readonly { readonly title: string; readonly status: string }[];
  }[];
}

/** A row of the plan that starts with an id such as B1 states a requirement. */
const REQUIREMENT = /(?<=^\| )[A-Z]\d+(?= +\|)/gm;
const CASE_ID = /\b[A-Z]+-\d+\b/g;
const COLUMNS = ['Id', 'Function', 'Box', 'Class', 'Input', 'Expected', 'Proves', 'Result'];
const INTRODUCTION = `# Test cases

Every case of the [test plan](test-plan.md), with its result. \`npm run test-plan\` writes this page.

The input of a case is the expression that its test runs, and the helpers that it calls are described
above its table. An expected object lists only the members that matter, with methods called, and with
squares, points, shapes and slugs as text. An error must match in class and message.`;

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export class Report {
  readonly cases: readonly Case[];
  readonly #files: readonly CaseFile[];
  readonly #requirements: readonly string[];
  readonly #citedIds: readonly string[];
  /** Jest's status for each test, by the first word of its title, which is a case's id. */
  readonly #statuses: ReadonlyMap<string | undefined, string>;

  constructor(plan: string, files: readonly CaseFile[], run: TestRun) {
    this.cases = files.flatMap((file) => file.cases);
    this.#files = files;
    this.#requirements = plan.match(REQUIREMENT) ?? [];
    this.#citedIds = plan.match(CASE_ID) ?? [];
    const tests = run.testResults.flatMap((file) => file.assertionResults);
    this.#statuses = new Map(tests.map(({ title, status }) => [title.split(' ')[0], status]));
  }

  get faults(): string[] {
    const ids = this.cases.map(({ id }) => id);
    return [
      ...this.#citedIds
        .filter((id) => !ids.includes(id))
        .map((id) => `The plan names ${id}, but there is no such case.`),
      ...this.#requirements
        .filter((requirement) => this.#casesFor(requirement).length === 0)
        .map((requirement) => `Requirement ${requirement} has no case.`),
      ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `Two cases have the id ${id}.`),
      ...ids.filter((id) => this.#resultOf(id) !== 'pass').map((id) => `${id} did not pass.`),
      ...this.cases.flatMap(({ id, requirements }) =>
        requirements
          .filter((requirement) => !this.#requirements.includes(requirement))
          .map((requirement) => `${id} names requirement ${requirement}, which the plan lacks.`),
      ),
    ];
  }

  get page(): string {
    const count = (box: string): number => this.cases.filter((one) => one.box === box).length;
    const requirements = this.#requirements.map((requirement) => {
      const cases = this.#casesFor(requirement);
      return [requirement, cases.map(({ id }) => id).join(', '), this.#passed(cases)];
    });
    const paragraphs = [
      INTRODUCTION,
      `Passed: ${this.#passed(this.cases)}. Black box: ${count('black')}. White box: ${count('white')}.`,
      '## Cases by requirement',
      table(['Requirement', 'Cases', 'Passed'], requirements),
      ...this.#files.flatMap((file) => this.#section(file)),
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  }

  #section({ path, helpers, cases }: CaseFile): string[] {
    const rows = cases.map(({ id, subject, box, kind, input, expected, requirements }) => {
      const functions = subject.replace(/[^, ][^,]*/g, '`$&`');
      return [
        id,
        functions,
        box,
        kind,
        input,
        expected,
        requirements.join(' '),
        this.#resultOf(id),
      ];
    });
    return [`## [${path}](../${path})`, helpers.join('\n'), table(COLUMNS, rows)];
  }

  #casesFor(requirement: string): Case[] {
    return this.cases.filter(({ requirements }) => requirements.includes(requirement));
  }

  #resultOf(id: string): string {
    const status = this.#statuses.get(id);
    return status === 'passed' ? 'pass' : status === 'failed' ? 'FAIL' : 'not run';
  }

  #passed(cases: readonly Case[]): string {
    return `${cases.filter(({ id }) => this.#resultOf(id) === 'pass').length} of ${cases.length}`;
  }
}
