import { ancestorsOf } from '../source/relations.js';
import { UmlError } from '../uml-error.js';

const area = (name, title, folder, files) => ({
  name,
  title,
  paths: files ? files.split(' ').map((file) => `${folder}/${file}.ts`) : [`${folder}/`],
});

const ERRORS = { name: 'errors', title: 'Errors', paths: [] };

/** An area has the files that it names, or else whatever no other area takes from its folder. */
const AREAS = [
  area('core', 'What both games share', 'core'),
  area('slugs', 'Slugs and boards', 'core/battleslugs'),
  area('match', 'The match', 'core/battleslugs', 'match shot-log shot house-rules seat'),
  area(
    'ships',
    'Trek Wars: the ships',
    'core/trekwars',
    'ship battleship cruiser corvette repair alignment',
  ),
  area('battle', 'Trek Wars: a battle', 'core/trekwars'),
  area('events', 'Trek Wars: events and playback', 'core/trekwars', 'events playback'),
  area('computer', 'The computer: odds and simulation', 'computer'),
  area(
    'search',
    'The computer: finding fleets',
    'computer',
    'evidence spots fleet-search fleet-sampler hit-cover',
  ),
  area('game', 'A game', 'play'),
  area('players', 'Players', 'play', 'player local-players'),
  area('results', 'Outcome and review', 'play', 'outcome review'),
  area('statistics', 'Summaries and statistics', 'play', 'summary statistics'),
  area('saves', 'Saves', 'saves'),
  area('stations', 'Network: host and guest', 'network', 'host guest station guess-limiter'),
  area('link', 'Network: the link', 'network'),
  area('render', 'Rendering', 'render'),
  area('pictures', 'Rendering the boards', 'render/battleslugs'),
  area('star-map', 'Rendering Trek Wars', 'render/trekwars'),
  area('front-ends', 'Front ends', 'terminal'),
  area('plain', 'The plain front end', 'terminal/plain'),
  area(
    'full-screen',
    'The full-screen front end',
    'terminal/fullscreen',
    'full-screen-front-end full-screen-view menu screen-prompt',
  ),
  area(
    'terminal',
    'The terminal adapter',
    'terminal/fullscreen',
    'terminal display keys key-queue',
  ),
  area('screens', 'Screens', 'terminal/fullscreen'),
  area(
    'play-screens',
    'Screens for placing and firing',
    'terminal/fullscreen',
    'placement-screen battle-screen aim bursts',
  ),
  area(
    'watch-screens',
    'Screens for watching',
    'terminal/fullscreen',
    'replay-screen trekwars-screen win-screen',
  ),
  area('cli', 'Commands and menus', 'cli'),
];

function areaOfFile(file, areas) {
  const [nearest] = areas
    .flatMap((one) =>
      one.paths.filter((path) => file.startsWith(path)).map((path) => ({ one, path })),
    )
    .sort((a, b) => b.path.length - a.path.length);
  if (nearest) return nearest.one;
  throw new UmlError(`No sheet covers src/${file}. Add an area to scripts/uml/sheets/areas.js.`);
}

/** Gives every type and alias to exactly one area. All the errors go together. */
export function divide({ types, aliases, relations }, areas = AREAS) {
  const isError = (type) => ancestorsOf(type, relations).some(({ name }) => name === 'Error');
  const areaOf = (type) => (isError(type) ? ERRORS : areaOfFile(type.file, areas));
  return [...areas, ERRORS].map((one) => {
    const own = (things) => things.filter((thing) => areaOf(thing) === one);
    if (own(types).length === 0) {
      throw new UmlError(`The area "${one.name}" is empty. Mend scripts/uml/sheets/areas.js.`);
    }
    return { ...one, types: own(types), aliases: own(aliases) };
  });
}
