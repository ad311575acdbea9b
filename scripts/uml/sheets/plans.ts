import type { Call } from '../source/calls.js';
import type { Grid } from './grid.js';

/** What goes where on a sheet that must fit one screen. Every name is checked against the source. */
export interface Plan {
  readonly file: string;
  readonly title: string;
  /** It places types, aliases and notes by name, and the turn's note as `turn`. */
  readonly grid: Grid;
  /** Each type's members to show, or `*` for all. A type that is not listed is only named. */
  readonly shows: Readonly<Record<string, string>>;
  readonly turn?: Turn;
  /** Each note's heading and lines. */
  readonly notes?: Readonly<Record<string, readonly string[]>>;
}

/** Calls that the sheet numbers, and a note that says what each does. */
interface Turn {
  readonly heading: string;
  readonly calls: Call;
  readonly captions: Readonly<Record<string, string>>;
}

export const TURN: Call = [
  'Referee.playTurn',
  ['PersonPlayer.aim', ['GameView.aim']],
  ['LocalPlayer.answer', ['Board.answer']],
  ['Game.record', ['Match.record', ['ShotLog.add']]],
  ['GameView.announce'],
];

const BATTLESLUGS: Plan = {
  file: 'battleslugs.svg',
  title: 'Battleslugs: two players play a game',
  grid: [
    'turn                      turn            Seat+SavableGame  MatchRecord+Variant  ShotHistory+ShotResult',
    'FullScreenView+PlainView  Referee         Game              Match                ShotLog',
    'GameView                  Player          Placement         Shape                Square',
    'PersonPlayer              LocalPlayer     Board             Slug                 Direction+Point',
    'key                       ComputerPlayer  phases            phases               Direction+Point',
  ],
  shows: {
    Referee: 'game view players play placeSlugs playTurn',
    Player: 'place aim answer',
    LocalPlayer: 'game seat place aim answer',
    PersonPlayer: 'view aim',
    ComputerPlayer: 'level aim',
    GameView: 'place aim announce',
    Game: 'match placements isOver deal boardOf record outcome',
    Match: 'names variant logs turn winner livingSlugs record',
    Variant: 'size',
    ShotLog: 'results hits count hitPercentage resultAt add',
    Placement: 'shapes slugs board rotate place undo confirm',
    Board: 'slugs answer',
    Slug: 'shape squares constructor covers sharedWith',
    Shape: 'steps random deal rotated',
    Square: 'name parse',
  },
  turn: {
    heading: 'Start here. One turn is Referee.playTurn, repeated until there is a winner.',
    calls: TURN,
    captions: {
      'PersonPlayer.aim': 'is asked of the player whose turn it is.',
      'GameView.aim': 'lets that person pick a Square to fire salt at.',
      'LocalPlayer.answer': 'is asked of the other player, who looks at their own Board.',
      'Board.answer': 'is miss, hit, or kill if that was the last living segment of a Slug.',
      'Game.record': 'takes the shot and its answer, and has the game saved.',
      'Match.record': 'passes the turn, or sets the winner if the last slug is dead.',
      'ShotLog.add': 'keeps it, for Match.record. Its hits are the dead segments.',
      'GameView.announce': 'shows the result.',
    },
  },
  notes: {
    phases: [
      'Before and after the turns, in the standard Variant of 12 by 12 squares',
      'Shape.deal gives each player five random shapes, and Referee.placeSlugs has them',
      'laid. Placement.place makes a Slug, whose five squares are its segments, and refuses',
      'an overlap. Placement.confirm makes the Board, of which the Match knows nothing.',
      "Game.outcome gives the win screen the winner, and each player's shots, hits and hit %.",
    ],
    key: [
      'Key',
      'Seat 0 is player one.',
      '"menu": the person left for the menu.',
      '{get}: it has a public getter.',
      '{async}: it waits for its result.',
      'Grey and "...": see the full sheets.',
    ],
  },
};

const NETWORK: Plan = {
  file: 'network.svg',
  title: 'Battleslugs: a game over the network',
  grid: [
    'turn     turn                Host          Guest',
    'Referee  Player              RemotePlayer  Peer',
    '.        LocalPlayer         Link          Connection',
    '.        PersonPlayer        Link          Connection',
    '.        LocalNetworkPlayer  Link          Connection',
    'Game     NetworkGame         Commitments   .',
  ],
  shows: {
    Referee: 'game players playTurn',
    Player: 'place aim answer',
    RemotePlayer: 'link aim answer reveal',
    LocalNetworkPlayer: 'game aim',
    Link: 'game commitments connection attach expect sync',
    Connection: 'send drop',
    NetworkGame: 'commitments remoteSeat record outcome',
    Commitments: 'seat terms setAimed',
    Peer: 'link rematch linkTo',
    Host: 'listen waitForGuest',
    Guest: 'join resume',
  },
  turn: {
    heading: 'A shot at the other terminal. Referee.playTurn runs as it does at one keyboard.',
    calls: [
      'Referee.playTurn',
      ['LocalNetworkPlayer.aim'],
      ['RemotePlayer.answer', ['Link.expect']],
      ['NetworkGame.record'],
    ],
    captions: {
      'LocalNetworkPlayer.aim': 'asks the person here for a Square.',
      'RemotePlayer.answer': 'saves the shot with Commitments.setAimed, and Link.sync sends it.',
      'Link.expect': "waits for the other side's Board to answer, even across a lost Connection.",
      'NetworkGame.record': 'trusts it until RemotePlayer.reveal swaps the boards.',
    },
  },
};

const TREK_WARS: Plan = {
  file: 'trekwars.svg',
  title: 'Trek Wars: the ships and a battle',
  grid: [
    'Refusal+Course  Ship      Alignment  Deployment',
    'Point           Ship      Battle     Scenario',
    'Battleship      Corvette  Cruiser    Repair',
    'Battleship      Hull      Cruiser    Repair',
  ],
  shows: {
    Ship: '*',
    Battleship: '*',
    Corvette: '*',
    Cruiser: '*',
    Repair: '*',
    Alignment: '*',
    Course: '*',
    Hull: '*',
    Deployment: '*',
    Scenario: '*',
    Battle: 'scenario ships round winner survivors isOver constructor fightRound fight',
  },
};

export const PLANS = [BATTLESLUGS, NETWORK, TREK_WARS];
