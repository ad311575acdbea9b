import type { Theme } from '../../terminal/theme.js';

/** The title's large letters. Each is five rows, separated by `|`. */
const LETTERS: Readonly<Record<string, string>> = {
  A: ' #### |##  ##|######|##  ##|##  ##',
  B: '##### |##  ##|##### |##  ##|##### ',
  E: '######|##    |##### |##    |######',
  G: ' #####|##    |## ###|##  ##| #####',
  L: '##   |##   |##   |##   |#####',
  S: ' #####|##    | #### |    ##|##### ',
  T: '######|  ##  |  ##  |  ##  |  ##  ',
  U: '##  ##|##  ##|##  ##|##  ##| #### ',
};
const LETTER_ROWS = [0, 1, 2, 3, 4];

export function drawTitle(theme: Theme): string[] {
  return LETTER_ROWS.map((row) => {
    const letters = Array.from('BATTLESLUGS', (letter) => LETTERS[letter]!.split('|')[row]!);
    return theme.title(row)(letters.join(' ').replaceAll('#', '█'));
  });
}

/** The headline of a result. Gold is for a win by a person at this terminal. */
export function drawBanner(theme: Theme, headline: string, isGold: boolean): string {
  return isGold
    ? theme.warning(`  ★ ★ ★  ${headline}  ★ ★ ★  `)
    : theme.selected(`  ${headline}  `);
}

export function drawMascot(theme: Theme): string[] {
  const { cool, good, muted, strong } = theme;
  return [
    cool('      .--------.__'),
    cool('      |  ') + strong('SALT') + cool('  | :) ') + '·',
    cool("      '--------'^^ ") + '· ·',
    '                  ·  · ·   ' + strong('o   o'),
    '                    ·      ' + good(' \\_/'),
    good('            __..--~~~--.._ /   \\'),
    good("       _.-'' ") + muted('o   o   o') + good("    '  _/"),
    muted(' ~ ~ ') + good('<______________________/'),
  ];
}
