import { supportsColor, type ColorSupportLevel } from 'chalk';
import type { System } from './system.js';

type Env = NodeJS.ProcessEnv;
type Platform = NodeJS.Platform;

/** What a terminal can show and report. */
export interface Capabilities {
  /** 0 for none, then 1, 2 and 3 for 16, 256 and millions of colours. */
  readonly colourLevel: ColorSupportLevel;
  readonly asciiOnly: boolean;
  readonly hasMouse: boolean;
}

/** The values of FORCE_COLOR that name a depth, as Node reads them. */
const FORCED_LEVELS = new Map<string, ColorSupportLevel>([
  ['0', 0],
  ['false', 0],
  ['1', 1],
  ['2', 2],
  ['3', 3],
]);

/** Tmux also calls itself `screen` in TERM. Over SSH the two cannot be told apart. */
export function isGnuScreen({ STY, TERM, TMUX }: Env): boolean {
  return Boolean(STY) || (TERM?.startsWith('screen') === true && !TMUX);
}

function localeOf({ LC_ALL, LC_CTYPE, LANG }: Env): string | undefined {
  return [LC_ALL, LC_CTYPE, LANG].find(Boolean);
}

/**
 * A locale is LANGUAGE[.CHARSET][@MODIFIER]. One with no charset, such as en_IN, is often UTF-8,
 * but `@euro` alone means ISO 8859-15.
 */
function lacksUnicode(locale = ''): boolean {
  return /^(?:C|POSIX|[^.]*@euro)$|\.(?!utf-?8)/i.test(locale);
}

/** The other terminals on Windows each set one of these variables. */
function isClassicWindowsConsole(env: Env, platform: Platform): boolean {
  const marks = [env.WT_SESSION, env.TERM_PROGRAM, env.TERM, env.TERMINAL_EMULATOR, env.ConEmuPID];
  return platform === 'win32' && !marks.some(Boolean);
}

/** Terminals that support less than they claim. Every row that matches applies its limit. */
const LIMITS: readonly [
  applies: (env: Env, platform: Platform) => boolean,
  limit: Partial<Capabilities>,
][] = [
  // GNU screen 4 misreads 24-bit colours, and loses Esc and the next key while the mouse is on.
  [isGnuScreen, { colourLevel: 2, hasMouse: false }],
  // With no locale set, GNU screen does not decode UTF-8, though other terminals do.
  [(env): boolean => isGnuScreen(env) && !localeOf(env), { asciiOnly: true }],
  [(env): boolean => lacksUnicode(localeOf(env)), { asciiOnly: true }],
  // The Linux console's fonts lack some of the characters that boards use, such as braille.
  [({ TERM }): boolean => TERM === 'linux', { colourLevel: 1, asciiOnly: true }],
  // So does the default font of Windows' classic console.
  [isClassicWindowsConsole, { asciiOnly: true }],
  [({ TERM, NO_COLOR }): boolean => TERM === 'dumb' || Boolean(NO_COLOR), { colourLevel: 0 }],
];

/** The colour depth that the environment claims. Chalk misses it in unknown terminals and in CI. */
function claimedLevel({ COLORTERM = '', TERM = '' }: Env): ColorSupportLevel {
  if (/^(truecolor|24bit)$/.test(COLORTERM)) return 3;
  return /256|alacritty/.test(TERM) ? 2 : 1;
}

/** Reads the environment. As no-color.org and force-color.org say, an empty variable is not set. */
export function capabilitiesOf({
  env,
  stdout,
  platform,
  colourSupport = supportsColor,
}: System): Capabilities {
  const detected = (colourSupport && colourSupport.level) || 1;
  const limits = stdout.isTTY
    ? LIMITS.filter(([applies]) => applies(env, platform)).map(([, limit]) => limit)
    : [{ colourLevel: 0 } as const];
  const level = Math.min(
    Math.max(detected, claimedLevel(env)),
    ...limits.map(({ colourLevel = 3 }) => colourLevel),
  ) as ColorSupportLevel;
  return {
    colourLevel: env.FORCE_COLOR
      ? (FORCED_LEVELS.get(env.FORCE_COLOR) ?? (level || detected))
      : level,
    asciiOnly: limits.some((limit) => 'asciiOnly' in limit),
    hasMouse: !limits.some((limit) => 'hasMouse' in limit),
  };
}
