import { networkInterfaces } from 'node:os';
import { isStandard } from '../../core/battleslugs/variant.js';
import { describeSetup } from '../board/shot-words.js';
import { concludeMatch, viewOf } from '../match/match-mode.js';
import type { NextPlace, Session } from '../play/session.js';
import type { SavedGame } from '../records/game-store.js';
import { formatEndpoint, NetworkError, type Endpoint } from './address.js';
import { Guest } from './guest.js';
import { Host, type HostOptions } from './host.js';
import { invitation } from './invitation.js';
import type { Link } from './link.js';
import type { NetworkGame } from './network-game.js';
import type { Peer, PeerHooks } from './peer.js';
import { agreeDeal, playOverLink } from './remote-player.js';

type Saved = SavedGame<NetworkGame>;

function hooksOf(session: Session, from?: SavedGame): PeerHooks {
  return {
    adopt: (game): void => {
      if (game === from?.game) session.keepSaved(game, from);
      else session.keepSaved(game, undefined, true).save();
    },
    timing: session.context.timing,
    now: () => session.context.lifetime.clock.now(),
    fail: (error) => session.context.lifetime.end(error),
    notify: (text, lasting) => session.notify(text, lasting),
  };
}

function describeGame({ peerName, game }: Link): string {
  const { variant } = game.match;
  const setup = isStandard(variant) ? '' : `, on ${describeSetup(variant)}`;
  return `Playing ${peerName}, by the ${variant.rules} rules${setup}.`;
}

/** Plays one game, and returns the link to its rematch if both players want one. */
async function playOne(session: Session, peer: Peer, link: Link): Promise<Link | NextPlace> {
  const { game, peerName } = link;
  if (link.isConnected) session.notify(describeGame(link));
  const end = await playOverLink(link, viewOf(session, game), session.context.timing);
  if (end === 'menu') return end;

  if (link.isConnected && game.outcome().allowsRematch) peer.stopCalling();
  else await peer.close();
  const wish = await concludeMatch(session, game);
  if (wish !== 'rematch') return wish;
  const agreed = peer
    .rematch(link)
    .then<Link | 'declined'>((next) => (next ? agreeDeal(next) : 'declined'));
  const next = await session.waitInLobby(
    [`Waiting for ${peerName} to agree to a rematch.`],
    agreed,
  );
  if (next !== 'declined') return next ?? 'menu';
  await peer.close();
  // The page stays up until the player leaves it, as the screen would otherwise just vanish.
  await session.waitInLobby(
    [`${peerName} has left, so there is no rematch.`],
    new Promise(() => {}),
  );
  return 'menu';
}

async function playAt(session: Session, peer: Peer, lobby: readonly string[]): Promise<NextPlace> {
  try {
    let next: Link | NextPlace =
      (await session.waitInLobby(lobby, peer.ready.then(agreeDeal))) ?? 'back';
    while (typeof next !== 'string') next = await playOne(session, peer, next);
    return next;
  } finally {
    await peer.close();
  }
}

export async function hostGame(session: Session, options: HostOptions): Promise<NextPlace> {
  const host = await Host.open(options, hooksOf(session));
  return playAt(session, host, invitation(host.endpoint, host.code, networkInterfaces()));
}

export function joinGame(
  session: Session,
  endpoint: Endpoint,
  code: string,
  name: string,
): Promise<NextPlace> {
  const guest = Guest.join(endpoint, code, name, hooksOf(session));
  return playAt(session, guest, [`Calling ${formatEndpoint(endpoint)}.`]);
}

/** The guest's board is shown only if what holds the port is this very game's host. */
async function joinOwnHost(session: Session, saved: Saved, cause: NetworkError): Promise<Peer> {
  const guest = Guest.resumeIfHosted(saved.game, hooksOf(session, saved));
  try {
    await session.context.lifetime.guard(guest.ready);
    return guest;
  } catch (error) {
    await guest.close();
    throw error instanceof NetworkError ? cause : error;
  }
}

async function reopen(session: Session, saved: Saved, guestSide?: Saved): Promise<Peer> {
  const { game } = saved;
  const hooks = hooksOf(session, saved);
  if (game.commitments.seat === 1) return Guest.resume(game, hooks);
  try {
    return await Host.resume(game, hooks);
  } catch (error) {
    if (!(guestSide && error instanceof NetworkError)) throw error;
    return joinOwnHost(session, guestSide, error);
  }
}

export async function resumeOverNetwork(
  session: Session,
  saved: Saved,
  guestSide?: Saved,
): Promise<NextPlace> {
  const { terms } = saved.game.commitments;
  const lobby = [`Resuming the game at ${formatEndpoint(terms)}.`];
  return playAt(session, await reopen(session, saved, guestSide), lobby);
}
