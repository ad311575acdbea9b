/**
 * Stands in for inquirer's line wrapper, in the bundle and in the tests. It has no work, since
 * `Terminal` never lets a line wrap, yet it loads locale data and reads every frame through.
 */
export function wrapAnsi(text: string): string {
  return text;
}
