import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { HOUSE_RULES, STANDARD, type Variant } from '../../core/battleslugs/variant.js';
import { inWords } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { keyTable, type KeyList } from '../../terminal/key-bar.js';
import type { Theme } from '../../terminal/theme.js';
import { markLegend, tipLegend } from '../board/legends.js';

const WIDTH = 76;

const CHAIN = `A slug is a chain of ${inWords(SLUG_LENGTH)} segments, straight, bent or diagonal.`;
const OPEN_HITS = 'An open hit may be on a living slug. The others turn grey.';
const SAVED = 'Every move is saved, so you can quit at any time and continue later.';
const MEASURES = [
  'Accuracy is the chances taken, as a share of the best chances on offer.',
  'Luck is the hits made, less the hits that those chances should give.',
];
const AIM_KEYS: KeyList = [
  ['Arrows, B7, mouse', 'aim'],
  ['Enter, Space, click', 'fire'],
  ['P, right click', 'pencil a square in or out; X rubs all out'],
];
const TIP_KEY = ['T', 'tip: where slugs may be; a game with tips sets no record'] as const;

function describeShapes({ shapes }: Variant): string {
  return shapes === 'open' ? ' You see the shapes to find, but not how they are turned.' : '';
}

function page(theme: Theme, rules: string, keys: KeyList): string[] {
  return [
    theme.strong('How to play'),
    ...wrap(rules, WIDTH),
    '',
    ...markLegend(theme),
    OPEN_HITS,
    '',
    ...keyTable(theme, keys),
    '',
    theme.muted(SAVED),
  ];
}

export function howToPlay(theme: Theme, variant: Variant = STANDARD): string[] {
  const { size, slugCount, segmentCount, rules } = variant;
  const text = `Each player hides ${inWords(slugCount)} slugs on a board of ${size}×${size}. ${CHAIN} Take turns to fire salt: ${HOUSE_RULES[rules].summary}. Salt all ${segmentCount} of their segments to win.${describeShapes(variant)}`;
  return page(theme, text, [
    ['R  U  S', 'while placing: rotate, undo, scatter at random'],
    ['Arrows, B7, mouse', 'move a slug by its head, or aim'],
    ['Enter, Space, click', 'place it, or fire'],
    ...AIM_KEYS.slice(-1),
    ['Tab or V', 'show or hide your own slugs'],
    TIP_KEY,
    ['Esc', 'go on, resign, the menu, or quit'],
  ]);
}

export function howToHunt(theme: Theme, variant: Variant, allowsTips: boolean): string[] {
  const text = `There are ${inWords(variant.slugCount)} slugs in the grass. ${CHAIN}${describeShapes(variant)} Salt all ${variant.segmentCount} segments in as few shots as you can. Par is what the hard computer takes on this very board, on average.`;
  return page(theme, text, [
    ...AIM_KEYS,
    ...(allowsTips ? [TIP_KEY] : []),
    ['Esc', 'go on, give up, the menu, or quit'],
  ]);
}

export function howToReadTheEnd(theme: Theme): string[] {
  return [
    theme.strong('The result'),
    'The percentage after the hits is the share of shots that hit.',
    ...MEASURES,
    '',
    'The replay shows the chances before each shot, and finds the worst shots.',
  ];
}

export function howToReplay(theme: Theme): string[] {
  return [
    theme.strong('Replay'),
    ...keyTable(theme, [
      ['← →  ↑ ↓', 'back or forward by one shot, or by ten'],
      ['Home End', 'the first or the last shot'],
      ['Space', 'play by itself, or pause'],
      ['O', "step through only one player's shots, or both again"],
      ['W', 'jump to the next of the worst shots'],
      ['V', 'hide or show the slugs, to see the heat under them'],
    ]),
    '',
    'The heat map shows what the player could have known before the shot.',
    tipLegend(theme),
    '',
    ...markLegend(theme),
    '',
    ...MEASURES,
    'The chart leans toward whoever had made more hits at each moment.',
  ];
}
