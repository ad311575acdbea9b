export const row = (cells: readonly (string | number)[]): string => `| ${cells.join(' | ')} |`;

export function table(headings: readonly string[], rows: readonly string[]): string {
  return [row(headings), row(headings.map(() => '---')), ...rows].join('\n');
}

export function linkTo(heading: string, text = heading): string {
  const anchor = heading.toLowerCase().replace(/[^\w -]/g, '');
  return `[${text}](#${anchor.replaceAll(' ', '-')})`;
}

/** Puts `content` between `<!-- name -->` and the next `<!-- end -->`. */
export function fill(page: string, name: string, content: string): string {
  const place = RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- end -->)`);
  return page.replace(place, () => `\n${content}\n\n`);
}
