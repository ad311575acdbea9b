// Lists what is wrong between the test plan, the cases and their run.
import type { Case } from './cases.js';
import type { Report } from './report.js';

/** A requirement whose id starts with G is about the code itself. Every other is a rule of a game. */
const isRule = (requirement: string): boolean => !requirement.startsWith('G');

function faultsOfCase({ id, box, input, requirements }: Case, report: Report): string[] {
  const faults = requirements
    .filter((requirement) => !report.requirements.includes(requirement))
    .map((requirement) => `${id} names requirement ${requirement}, which the plan lacks.`);
  const rule = requirements.find(isRule);
  if (box === 'white' && rule) faults.push(`${id} tests rule ${rule}, so it is black box.`);
  if (!input) faults.push(`${id} needs a doc comment above it that gives its input in words.`);
  if (!report.hasPassed(id)) faults.push(`${id} did not pass.`);
  return faults;
}

export function faultsIn(report: Report): string[] {
  const ids = report.cases.map(({ id }) => id);
  return [
    ...report.citedIds
      .filter((id) => !ids.includes(id))
      .map((id) => `The plan names ${id}, but there is no such case.`),
    ...report.requirements
      .filter((requirement) => report.casesInPlan(requirement).length === 0)
      .map((requirement) => `Requirement ${requirement} has no case in the plan.`),
    ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `Two cases have the id ${id}.`),
    ...report.cases.flatMap((one) => faultsOfCase(one, report)),
  ];
}
