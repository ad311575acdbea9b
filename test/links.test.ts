import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DOCS = readdirSync('docs').filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', 'uml/README.md', ...DOCS.map((name) => `docs/${name}`)];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** Each heading's anchor as GitHub makes it, and each anchor that is given in HTML. */
function anchorsIn(page) {
  return Array.from(
    proseOf(page).matchAll(/^#+ (.*)|<a (?:id|name)="(.*?)"/gm),
    ([, heading, id]) =>
      id ??
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const known = new Map();
  const links = proseOf(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  const dead = [...links].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return true;
    if (anchor && !known.has(target)) known.set(target, anchorsIn(target));
    return anchor !== '' && !known.get(target).includes(anchor);
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
