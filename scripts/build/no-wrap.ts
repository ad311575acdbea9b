/**
 * Stands in for inquirer's line wrapper, in the bundle and in the tests. The real one is not
 * needed, as `Terminal` never lets a line wrap, and it is slow: it loads locale data and scans every frame.
 */
export function wrapAnsi(text: string): string {
  return text;
}
