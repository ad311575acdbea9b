import { sequenceFigure } from '../draw/sequence.js';
import { sheet } from '../draw/svg.js';
import { checkCalls } from '../source/calls.js';

const LIFELINES = [
  'playMatch',
  'PersonPlayer',
  'GameView',
  'ComputerPlayer',
  'Board',
  'Game',
  'Match',
  'ShotLog',
  'Autosave',
];

const TURN = {
  call: 'playMatch',
  makes: [
    { call: 'PersonPlayer.aim', makes: [{ call: 'GameView.aim' }] },
    {
      call: 'ComputerPlayer.answer',
      makes: [{ call: 'Match.shotsBy' }, { call: 'Game.boardOf' }, { call: 'Board.answer' }],
    },
    {
      call: 'Game.record',
      makes: [
        { call: 'Match.record', makes: [{ call: 'ShotLog.add' }] },
        {
          call: 'Game.changed',
          makes: [
            {
              call: 'Autosave.save',
              registeredBy: { in: 'Autosave.constructor', with: 'Game.onChange' },
            },
          ],
        },
      ],
    },
    { call: 'GameView.announce', guard: 'move' },
  ],
};

export function turnSheet(model) {
  const figure = sequenceFigure(
    LIFELINES,
    checkCalls(TURN, model),
    'until the match is over, with the players swapping parts as the turn passes',
  );
  return sheet('One turn: a person fires at the computer', figure);
}
