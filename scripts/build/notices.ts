import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const INTRODUCTION = 'The command in dist/cli holds code from these packages, under these terms.';
const RULE = `\n\n${'='.repeat(80)}\n\n`;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Manifest;
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to copy.`);
  return [`${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n');
}

/** The licence of each package that a bundle's inputs come from. They are relative to `root`. */
export function licenceNotices(root: string, inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(join(root, folder))));
  return `${[INTRODUCTION, ...[...notices].sort()].join(RULE)}\n`;
}
