import type { Theme } from '../../terminal/theme.js';

/** Five rows a letter. */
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
/** The same for 0 to 9, at half the width. */
const DIGITS = [
  '###|# #|# #|# #|###',
  '## | # | # | # |###',
  '###|  #|###|#  |###',
  '###|  #| ##|  #|###',
  '# #|# #|###|  #|  #',
  '###|#  |###|  #|###',
  '###|#  |###|# #|###',
  '###|  #|  #|  #|  #',
  '###|# #|###|# #|###',
  '###|# #|###|  #|###',
];
const LETTER_ROWS = [0, 1, 2, 3, 4];

export function drawTitle(theme: Theme): string[] {
  return LETTER_ROWS.map((row) => {
    const letters = Array.from('BATTLESLUGS', (letter) => LETTERS[letter]!.split('|')[row]!);
    return theme.title(row)(letters.join(' ').replaceAll('#', '█'));
  });
}

export function drawNumber(number: number): string[] {
  return LETTER_ROWS.map((row) =>
    Array.from(String(number), (digit) => DIGITS[Number(digit)]!.split('|')[row]!)
      .join(' ')
      .replace(/./g, (dot) => (dot === '#' ? '██' : '  ')),
  );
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
