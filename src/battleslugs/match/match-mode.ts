import {
  COMPUTER_NAME,
  defaultName,
  parseName,
  requireDifferentNames,
} from '../../core/battleslugs/player-names.js';
import { forBothSeats, type Pair } from '../../core/battleslugs/seats.js';
import { QUICK, variantOf, type VariantChoices } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { runSteps, type Steps } from '../../core/steps.js';
import { show } from '../../terminal/screen-prompt.js';
import { describeFates, describeSetup } from '../board/shot-words.js';
import { lessonOf } from '../computer/lesson.js';
import type { Opponent } from '../computer/shooters.js';
import type { FormField, Forms } from '../play/forms.js';
import { MORE_GAMES, TWO_PLAYERS, type Activity, type MenuEntry, type Mode } from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { idOf, type SavedGame } from '../records/game-store.js';
import type { Choices, Settings } from '../records/settings.js';
import { FullScreenView } from './full-screen-view.js';
import { Game } from './game.js';
import { matchGuide } from './match-guide.js';
import { eachBoard, reviewOfMatch, showMatchReplay } from './match-replay.js';
import { MATCH_FORMAT } from './match-save.js';
import { MatchStatistics } from './match-statistics.js';
import { describeMatchResult, matchListing, matchReplayJson } from './match-words.js';
import { PlainView } from './plain-view.js';
import { localPlayers } from './players.js';
import { Referee } from './referee.js';
import { describeStanding, recall } from './results.js';
import type { GameView, SeatView } from './views.js';
import { WinScreen } from './win-screen.js';

export interface NewMatchOptions extends VariantChoices {
  /** The players' names. Any that are left out get a default. */
  readonly player?: readonly string[];
  readonly computer?: Opponent;
  readonly seed?: number;
}

/** A match at this terminal: between two people, or one and the computer. */
export function newMatch(options: NewMatchOptions): Game {
  const { player = [], computer, seed = systemSeed() } = options;
  const fallbacks = [defaultName(0), computer ? COMPUTER_NAME : defaultName(1)] as const;
  const names = forBothSeats((seat) => parseName(player[seat] ?? fallbacks[seat]));
  requireDifferentNames(...names);
  const roles = ['person', computer ?? 'person'] as const;
  return Game.local({ names, roles, variant: variantOf(options), seed });
}

/** The full screen if the session has one, and otherwise plain mode. */
export function viewOf({ terminal, dialogue, context }: Session, game: Game): GameView {
  const look = (): SeatView => game.view();
  return terminal
    ? new FullScreenView(terminal, context.theme, look)
    : new PlainView(dialogue, context.theme, look);
}

function* standingAfter(session: Session, game: Game): Steps<string[]> {
  const saves = yield* session.context.store.scan();
  // Every other game counts, whatever its time, since the clock may have been put back.
  const others = saves.filter(({ id }) => id !== idOf(session.latestFile!));
  return describeStanding(game, others, session.identity);
}

/** Shows the result of the session's latest match, and asks what to do next. */
export async function concludeMatch(session: Session, game: Game): Promise<NextPlace | 'rematch'> {
  const { terminal, dialogue } = session;
  const { match } = game;
  const memory = game.memory.games;
  const outcome = game.outcome();
  if (!terminal) {
    dialogue.say([
      ...eachBoard(outcome, describeFates),
      ...describeMatchResult(outcome),
      ...(memory ? [`What nemesis knew: ${lessonOf(memory, match.variant).sentence}`] : []),
    ]);
    // A script is not told the record, so that its output and its speed do not depend on the saves.
    if (dialogue.isWithPerson) dialogue.say(runSteps(standingAfter(session, game)));
    return 'back';
  }
  session.printOnLeaving(game, () => describeMatchResult(outcome));
  terminal.dismissNotice();
  const standing = session.inBackground(standingAfter(session, game));
  const screen = new WinScreen(session.context.theme, outcome, () => standing.value ?? [], memory);
  const review = reviewOfMatch(game);
  for (;;) {
    const next = await show(terminal, screen);
    if (next === 'replay') await showMatchReplay(session, game, review);
    else {
      standing.stop();
      return next;
    }
  }
}

/** Plays a match at this terminal, and then any rematches. */
export async function playLocalMatch(
  session: Session,
  game: Game,
  from?: SavedGame,
): Promise<NextPlace> {
  const { names, variant } = game.match;
  if (game.memory.isAwaited) {
    const saves = await session.readSaves(session.context.store.scan());
    if (!saves) return 'menu';
    game.memory.remember(recall(saves, session.identity, names[0], variant.size));
  }
  session.keepSaved(game, from);
  const view = viewOf(session, game);
  if ((await new Referee(game, view, localPlayers(game, view)).play()) === 'menu') return 'menu';
  const next = await concludeMatch(session, game);
  return next === 'rematch' ? playLocalMatch(session, game.rematch()) : next;
}

/** The fields of a menu form that choose a match's size, shapes and rules. */
export function matchFields(forms: Forms): FormField[] {
  return [...forms.board('size', 'shapes'), forms.rules()];
}

/** The two who last shared the keyboard. */
function pairOf({ name, firstPlayer = name, friend }: Choices): Pair<string> {
  return [firstPlayer, friend];
}

/** The fields that name both seats. Neither changes the name of the data folder's own player. */
function pairFields(forms: Forms, settings: Settings): FormField[] {
  const [first, second] = pairOf(settings.choices);
  // The player's own name is not stored twice, so that the seat follows any later change of it.
  const nameFirst = (name: string): void =>
    settings.change({ firstPlayer: name === settings.choices.name ? undefined : name });
  return [
    forms.name('First', first, second, nameFirst),
    forms.name('Second', second, first, (friend) => settings.change({ friend })),
  ];
}

function menu(session: Session, forms: Forms): MenuEntry[] {
  const { settings } = session;
  const playComputer = (variant: VariantChoices): Promise<NextPlace> => {
    const { name, level } = settings.choices;
    return playLocalMatch(session, newMatch({ ...variant, player: [name], computer: level }));
  };
  const againstComputer: Activity = async () => {
    const fields = (): FormField[] => [forms.level(), forms.ownName(), ...matchFields(forms)];
    return (await forms.fill('Play the computer', fields))
      ? playComputer(settings.choices)
      : 'back';
  };
  const playFriend = (variant: VariantChoices): Promise<NextPlace> =>
    playLocalMatch(session, newMatch({ ...variant, player: pairOf(settings.choices) }));
  const atThisKeyboard: Activity = async () => {
    const fields = (): FormField[] => [...pairFields(forms, settings), ...matchFields(forms)];
    return (await forms.fill('At this keyboard', fields)) ? playFriend(settings.choices) : 'back';
  };
  const quickForTwo: Activity = async () => {
    const title = `Quick game for two: ${describeSetup(QUICK)}`;
    return (await forms.fill(title, () => pairFields(forms, settings)))
      ? playFriend(QUICK)
      : 'back';
  };
  return [
    {
      name: 'Play the computer',
      description: 'From easy to a nemesis that remembers you. It never sees your board.',
      value: againstComputer,
    },
    {
      group: TWO_PLAYERS,
      name: 'At this keyboard',
      description: 'Take turns, and look away while the other hides.',
      value: atThisKeyboard,
    },
    {
      group: TWO_PLAYERS,
      name: 'Quick game for two',
      note: describeSetup(QUICK),
      description: 'At this keyboard, in a few minutes. You each see the shapes to find.',
      value: quickForTwo,
    },
    {
      group: MORE_GAMES,
      name: 'Quick game',
      note: describeSetup(QUICK),
      description: `You against ${settings.choices.level}, in a few minutes. You see the shapes to find.`,
      value: () => playComputer(QUICK),
    },
  ];
}

/** Two players at this terminal: two people, or one and the computer. */
export const MATCH: Mode<Game> = {
  format: MATCH_FORMAT,
  jsonLists: { games: 'games', stats: 'players' },
  describe: matchListing,
  statistics: (saves, identity) => new MatchStatistics(saves, identity),
  menu,
  guide: matchGuide,
  resume: (session, saved) => playLocalMatch(session, saved.game, saved),
  replay: { reviewOf: reviewOfMatch, show: showMatchReplay, toJson: matchReplayJson },
};
