// Joins the test plan, the cases and the log of their run into the text of the two pages. In the
// plan, a row needs only its case's id, as in `| SQ-4 |`, or its requirement's id and words. The
// other cells are written here.
import type { Case, CaseFile } from './cases.js';

/** One line of the log that test/support/cases.ts writes. The two values are Markdown. */
interface Result {
  readonly id: string;
  readonly expected: string;
  readonly actual: string;
  readonly passed: boolean;
}

// An id that has been written out before has an anchor before it, and may be a link.
const CASE_ROW = /^\| (?:<a [^>]*><\/a>)?\[?([A-Z]+-\d+)\b.*$/gm;
const REQUIREMENT_ROW = /^\| (?:<a [^>]*><\/a>)?\[?([A-Z]\d+)\b[^|]*\| (.*?) +\|.*$/gm;
const CASE_ID = /\b[A-Z]+-\d+\b/g;
const TOTALS = /^\*\*Result:\*\*.*$/m;

const COLUMNS = [
  'Case',
  'Function',
  'Proves',
  'Box',
  'Class',
  'Input',
  'Expected',
  'Actual',
  'Result',
];
const INTRODUCTION = `# Test cases

Every case of the [test plan](test-plan.md), which says [how to read a row](test-plan.md#how-to-read-a-row).
\`npm run test-plan\` writes this page from a run of the tests. Each heading links to its cases' code.`;

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
const table = (headings: readonly string[], rows: readonly (readonly string[])[]): string =>
  [headings, headings.map(() => '---'), ...rows].map(row).join('\n');
const anchor = (id: string): string => `<a id="${id.toLowerCase()}"></a>`;
const link = (id: string, page = ''): string => `[${id}](${page}#${id.toLowerCase()})`;
const functionsOf = ({ subject }: Case): string => subject.replace(/[^, ][^,]*/g, '`$&`');
const requirementsOf = ({ requirements }: Case, page: string): string =>
  requirements.map((id) => link(id, page)).join(' ');
const idsOf = (plan: string, rows: RegExp): string[] =>
  Array.from(plan.matchAll(rows), ([, id]) => id!);

export class Report {
  readonly cases: readonly Case[];
  readonly requirements: readonly string[];
  /** Every case that the plan names, in a row or in its prose. */
  readonly citedIds: readonly string[];
  readonly #plan: string;
  readonly #files: readonly CaseFile[];
  readonly #casesInPlan: readonly Case[];
  readonly #results: ReadonlyMap<string, Result>;

  constructor(plan: string, files: readonly CaseFile[], log: string) {
    this.cases = files.flatMap((file) => file.cases);
    this.requirements = idsOf(plan, REQUIREMENT_ROW);
    this.#plan = plan;
    this.#files = files;
    const rowIds = idsOf(plan, CASE_ROW);
    this.#casesInPlan = rowIds.flatMap((id) => this.cases.find((one) => one.id === id) ?? []);
    const prose = plan.replace(CASE_ROW, '').replace(REQUIREMENT_ROW, '');
    this.citedIds = [...rowIds, ...(prose.match(CASE_ID) ?? [])];
    const results = (log.match(/.+/g) ?? []).map((line) => JSON.parse(line) as Result);
    this.#results = new Map(results.map((result) => [result.id, result]));
  }

  get planPage(): string {
    const totals = `On this page, ${this.#totals(this.#casesInPlan)}. In all, ${this.#totals(this.cases)}.`;
    return this.#plan
      .replace(TOTALS, `**Result:** ${totals}`)
      .replace(REQUIREMENT_ROW, (_row, id: string, words: string) => {
        const cases = this.casesInPlan(id);
        const byBox = ['black', 'white'].flatMap((box) => {
          const links = cases.filter((one) => one.box === box).map((one) => link(one.id));
          return links.length > 0 ? `${box}: ${links.join(', ')}` : [];
        });
        const name = anchor(id) + link(id, 'test-cases.md');
        return row([name, words, byBox.join('<br>'), this.#passed(cases)]);
      })
      .replace(CASE_ROW, (old, id: string) => {
        const one = this.#casesInPlan.find((each) => each.id === id);
        if (!one) return old;
        const tested = requirementsOf(one, '') || functionsOf(one);
        return row([anchor(id) + link(id, 'test-cases.md'), tested, ...this.#cells(one)]);
      });
  }

  get casesPage(): string {
    const requirements = this.requirements.map((id) => {
      const cases = this.cases.filter((one) => one.requirements.includes(id));
      const links = cases.map((one) => link(one.id)).join(', ');
      return [anchor(id) + link(id, 'test-plan.md'), links, this.#passed(cases)];
    });
    const paragraphs = [
      INTRODUCTION,
      `**Result:** ${this.#totals(this.cases)}.`,
      '## Cases by requirement',
      table(['Requirement', 'Cases', 'Passed'], requirements),
      ...this.#files.flatMap((file) => this.#section(file)),
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  }

  /** The cases of a requirement that have a row in the plan. */
  casesInPlan(requirement: string): Case[] {
    return this.#casesInPlan.filter(({ requirements }) => requirements.includes(requirement));
  }

  hasPassed(id: string): boolean {
    return this.#results.get(id)?.passed ?? false;
  }

  #section({ path, setting, cases }: CaseFile): string[] {
    const rows = cases.map((one) => [
      anchor(one.id) + one.id,
      functionsOf(one),
      requirementsOf(one, 'test-plan.md'),
      ...this.#cells(one),
    ]);
    return [`## [${path}](../${path})`, setting ?? '', table(COLUMNS, rows)];
  }

  #cells({ id, box, kind, input = '' }: Case): string[] {
    const result = this.#results.get(id);
    return [
      box,
      kind,
      input.replaceAll('|', '\\|'),
      result?.expected ?? '',
      result?.actual ?? '',
      result ? (result.passed ? 'pass' : 'FAIL') : 'not run',
    ];
  }

  #passed(cases: readonly Case[]): string {
    return `${cases.filter(({ id }) => this.hasPassed(id)).length} of ${cases.length}`;
  }

  #totals(cases: readonly Case[]): string {
    const count = (box: string): number => cases.filter((one) => one.box === box).length;
    return `${this.#passed(cases)} cases pass (${count('black')} black box, ${count('white')} white box)`;
  }
}
