import { plural, printable } from '../../core/text.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { localTime } from '../records/dates.js';
import { isComputer } from '../play/views.js';
import { isStandard } from '../records/statistics.js';
import type { GameSummary } from '../records/summary.js';
import { describeAgainstPar, describeSetup } from './phrases.js';

function describeState({ players, placing, winner, resigned, verdict, hunt }: GameSummary): string {
  const shots = players[0].shots + players[1].shots;
  if (winner === null && resigned && verdict) return `both resigned, ${verdict}`;
  if (winner === null) return placing ? 'placing' : `${plural(shots, 'shot')} in`;
  if (!hunt)
    return `${winner} won${resigned ? ' by resignation' : ''}${verdict ? `, ${verdict}` : ''}`;
  if (resigned) return 'gave up';
  return `${shots} shots${hunt.par === null ? '' : `, ${describeAgainstPar(shots - hunt.par)}`}`;
}

function describePlayers(game: GameSummary): string {
  const { players, rules, hunt } = game;
  if (hunt?.date) return `${players[0].name}, daily ${hunt.date}`;
  if (hunt) return `${players[0].name}, hunt, ${describeSetup(game)}`;
  const names = players.map(({ name, role }) => (role === 'person' ? name : `${name} (${role})`));
  return [
    names.join(' v '),
    ...(rules === 'classic' ? [] : [rules]),
    ...(isStandard(game) ? [] : [describeSetup(game)]),
  ].join(', ');
}

/** When it was saved, who played what, and how it stands. */
export function gameColumns(game: GameSummary): [string, string, string] {
  return [localTime(new Date(game.savedAt)), describePlayers(game), describeState(game)];
}

/** The same in fewer words, for a line of the menu. */
export function briefGameColumns(game: GameSummary): string[] {
  const { players, rules, size, shapes, resigned, hunt } = game;
  const [savedAt, who, state] = gameColumns(game);
  const when = savedAt.replace(/^\d+-/, '');
  if (hunt) return [when, who, state];
  const names = players.map(({ name, role }) => (isComputer(role) ? role : name));
  const choices = [
    ...(rules === 'classic' ? [] : [rules]),
    ...(isStandard(game) ? [] : [`${size}×${size}${shapes === 'open' ? ' open' : ''}`]),
  ];
  return [
    when,
    [names.join(' v '), ...choices].join(', '),
    resigned ? `${resigned} resigned` : state,
  ];
}

export function drawGames(theme: Theme, games: readonly GameSummary[]): string[] {
  if (games.length === 0) return ['There are no saved games.'];
  const rows = games.map((game) => [printable(game.id), ...gameColumns(game)]);
  const [heading, ...body] = table([['Game', 'Saved', 'Players', 'State'], ...rows]);
  return [theme.strong(heading!), ...body];
}
