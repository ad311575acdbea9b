import * as v from 'valibot';
import { checkName, defaultName, parseName } from '../../core/battleslugs/player-names.js';
import { Square } from '../../core/battleslugs/square.js';
import { variantOf } from '../../core/battleslugs/variant.js';
import { MATCH, matchFields } from '../match/match-mode.js';
import { MATCH_FIELDS, matchFieldsOf, replayMoves, setupOf } from '../match/match-save.js';
import { matchListing } from '../match/match-words.js';
import type { FormField, Forms } from '../play/forms.js';
import { TWO_PLAYERS, type Mode } from '../play/mode.js';
import type { NextPlace, Session } from '../play/session.js';
import { savesOf, type GameStore, type SavedGame } from '../records/game-store.js';
import type { SaveFormat } from '../records/save-format.js';
import { requireRoles } from '../records/shooting-fields.js';
import {
  DEFAULT_PORT,
  EVERY_INTERFACE,
  LOOPBACK,
  parseCode,
  parseInvitation,
  parsePort,
} from './address.js';
import { termsSchema } from './commitments.js';
import { NetworkGame } from './network-game.js';

const schema = v.strictObject({
  ...MATCH_FIELDS,
  network: termsSchema,
  owner: v.optional(v.string()),
});
type NetworkData = v.InferOutput<typeof schema>;

/** The first version of the save format that says whose a network game is. */
const VERSION_WITH_OWNER = 5;

/** A host who has set no name is "Player 1", so a guest who has set none sits as "Player 2". */
export function guestNameOf(player: string): string {
  return player === defaultName(0) ? defaultName(1) : player;
}

function ownerIn({ owner, version, players: [, guest] }: NetworkData): string | undefined {
  if (version >= VERSION_WITH_OWNER) return owner && checkName(owner);
  return guest.role === 'person' && guest.name === defaultName(1) ? defaultName(0) : undefined;
}

const NETWORK_FORMAT: SaveFormat<NetworkGame, NetworkData> = {
  gameClass: NetworkGame,
  schema,
  recognises: (fields) => 'network' in fields,
  fieldsOf: (game) => ({
    ...matchFieldsOf(game),
    network: game.commitments.terms,
    owner: game.owner,
  }),
  restore(data) {
    requireRoles(data.players, /^(person,remote|remote,person)$/);
    const { aimed } = data.network;
    const game = new NetworkGame(setupOf(data), data.network, ownerIn(data));
    const { seat } = game.commitments;
    // The deal comes only after both sides have committed to their secrets.
    replayMoves(game, data, data.players[seat].deal.length > 0 ? [seat] : []);
    // Replaying the moves cleared the shot that is sent but unanswered, so it is set again.
    if (aimed) game.commitments.setAimed(Square.parse(aimed, game.match.variant.size).name);
    return game;
  },
};

/** Loaded only when it is used, so that no other game waits for the WebSocket library. */
const loadNetworkSession = (): Promise<typeof import('./network-session.js')> =>
  import('./network-session.js');

/** Returns the host's save and then the guest's if this folder has both, or else just `saved`. */
function bothSidesOf(
  saved: SavedGame<NetworkGame>,
  store: GameStore,
): [SavedGame<NetworkGame>, SavedGame<NetworkGame>?] {
  const { commitments } = saved.game;
  const other = savesOf(NetworkGame, store.list({ subfolders: ['unfinished'] })).find(({ game }) =>
    commitments.isCounterpartOf(game.commitments),
  );
  if (!other) return [saved];
  return commitments.seat === 0 ? [saved, other] : [other, saved];
}

async function host(session: Session, forms: Forms): Promise<NextPlace> {
  let [port, isLocalOnly] = [DEFAULT_PORT, false];
  const fields = (): FormField[] => [
    forms.ownName(),
    ...matchFields(forms),
    {
      name: `Open to: ${isLocalOnly ? 'this machine' : 'all networks'}`,
      description: `Anyone ${isLocalOnly ? 'on this machine' : 'on a network that this machine is on'} can join, with the game's code.`,
      adjust: () => (isLocalOnly = !isLocalOnly),
    },
    {
      name: `Port: ${port}`,
      description: '0 takes any free port. Enter changes it.',
      value: async (): Promise<void> => {
        port = (await forms.menu.input('Port:', parsePort, String(port))) ?? port;
      },
    },
  ];
  if (!(await forms.fill('Host a game', fields))) return 'back';
  const { choices } = session.settings;
  const address = [EVERY_INTERFACE, LOOPBACK][Number(isLocalOnly)]!;
  const options = { address, port, name: choices.name, variant: variantOf(choices) };
  return (await loadNetworkSession()).hostGame(session, options);
}

async function join(session: Session, { menu }: Forms): Promise<NextPlace> {
  const invitation = await menu.input("Host's address:", parseInvitation);
  const code = invitation && (invitation.code ?? (await menu.input('Code:', parseCode)));
  const { name: owner } = session.settings.choices;
  const name = code && (await menu.input('Your name in this game:', parseName, guestNameOf(owner)));
  return name
    ? (await loadNetworkSession()).joinGame(session, invitation.endpoint, code, { name, owner })
    : 'back';
}

/** A match with a player at another terminal. Its results count in the match's statistics. */
export const NETWORK: Mode<NetworkGame> = {
  format: NETWORK_FORMAT,
  jsonLists: MATCH.jsonLists,
  describe: matchListing,
  replay: MATCH.replay,
  menu: (session, forms) => [
    {
      group: TWO_PLAYERS,
      name: 'Host a game',
      description: 'Invite a friend at another terminal.',
      value: () => host(session, forms),
    },
    {
      group: TWO_PLAYERS,
      name: 'Join a game',
      description: "Type the address and code from your friend's screen.",
      value: () => join(session, forms),
    },
  ],
  resume: async (session, saved) => (await loadNetworkSession()).resumeOverNetwork(session, saved),
  async resumeLatest(session, latest) {
    const sides = bothSidesOf(latest, session.context.store);
    return (await loadNetworkSession()).resumeOverNetwork(session, ...sides);
  },
};
