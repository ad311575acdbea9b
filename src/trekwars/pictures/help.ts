import type { KeyList } from '../../terminal/key-bar.js';

const MAP = [
  'On the map, ◆B4 is their battleship, fourth to act. The disc is its range,',
  'the green arrow its course. An arrow after the number means "off the map".',
];

export const DEMO_RULES = [
  'In each round every ship attacks the nearest ship that it may,',
  'then all move and heal by 1. Us and them fight each other.',
  'Chaotic ships attack anyone, and only their own kind can harm them.',
  'Corvettes make ships change sides. Repair ships mend their own side.',
  'A ship that does nothing is logged once, until its reason changes.',
  '',
  ...MAP,
];

export const DEMO_KEYS: KeyList = [
  ['Space', 'pause, play, or watch again'],
  ['← →', 'one step back or forward; before the first are the fleets'],
  ['PgUp PgDn', 'one round back or forward'],
  ['Home End', 'the start or the end'],
  ['↑ ↓, click', 'choose a ship and see its status'],
  ['S, Enter', 'show or hide the status'],
];

export const MISSION_RULES = [
  'Destroy or convert their last ship before the rounds run out. Nothing is',
  'random: every other ship attacks the nearest ship that it may. Under each',
  'is what it will do at its next turn, if your ships only pass until then.',
  '',
  ...MAP,
];

export const MISSION_KEYS: KeyList = [
  ['↑ ↓, 1-9, mouse', 'choose a target, and see what the attack would do'],
  ['Enter, click', 'attack it'],
  ['P', 'pass'],
  ['A', 'give the order that the demo would'],
  ['H', 'before one of those: hold position this round, and not heal'],
  ['U, R', 'undo the last order, or all of them'],
  ['T', 'a hint'],
  ['B', 'the briefing, and what each type of ship does'],
  ['Esc', 'leave the mission'],
];
