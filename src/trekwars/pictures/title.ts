import type { MenuArt } from '../../terminal/menu.js';

const TITLE = [
  '██████ █████  ██████ ██  ██    ██   ██  ████  █████   █████',
  '  ██   ██  ██ ██     ██ ██     ██   ██ ██  ██ ██  ██ ██    ',
  '  ██   █████  █████  ████      ██ █ ██ ██████ █████   ████ ',
  '  ██   ██ ██  ██     ██ ██     ███████ ██  ██ ██ ██      ██',
  '  ██   ██  ██ ██████ ██  ██     ██ ██  ██  ██ ██  ██ █████ ',
];

export const TREK_WARS_ART: MenuArt = {
  title: (theme) => TITLE.map((row) => theme.cool(row)),
  mascot: ({ cool, bad, warm, muted }) => [
    muted('           ·             ✦'),
    muted('    ·  ') + cool('__') + muted('          ·'),
    cool('       \\ \\_____') + muted('              ·'),
    warm('     ==') + cool('[==_____>') + warm(' ── ── ──') + bad(' <◆='),
    cool('       /_/'),
    muted('    ·            ✦        ·'),
  ],
};
