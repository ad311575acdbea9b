import { networkInterfaces } from 'node:os';
import { formatEndpoint, NetworkError, type Endpoint } from '../battleslugs/network/address.js';
import { Guest } from '../battleslugs/network/guest.js';
import { Host, type HostOptions } from '../battleslugs/network/host.js';
import { invitation } from '../battleslugs/network/invitation.js';
import type { Link } from '../battleslugs/network/link.js';
import type { NetworkGame } from '../battleslugs/network/network-game.js';
import type { Peer, PeerHooks } from '../battleslugs/network/peer.js';
import { agreeDeal, playOverLink } from '../battleslugs/network/remote-player.js';
import { describeSetup } from '../battleslugs/pictures/phrases.js';
import type { SavedGame } from '../battleslugs/records/game-store.js';
import { isStandard } from '../battleslugs/records/statistics.js';
import type { Session } from './session.js';

type Saved = SavedGame<NetworkGame>;

function hooksOf(session: Session, from?: SavedGame): PeerHooks {
  return {
    adopt: (game): void => {
      if (game === from?.game) session.keepSaved(game, from);
      else session.keepSaved(game).save();
    },
    timing: session.context.timing,
    now: () => session.context.lifetime.clock.now(),
    fail: (error) => session.context.lifetime.end(error),
    notify: (text, lasting) => session.frontEnd.notify(text, lasting),
  };
}

function describeGame({ peerName, game }: Link): string {
  const { variant } = game.match;
  const setup = isStandard(variant) ? '' : `, on ${describeSetup(variant)}`;
  return `Playing ${peerName}, by the ${variant.rules} rules${setup}.`;
}

/** Plays one game, and returns the link to its rematch if both players want one. */
async function playOne(session: Session, peer: Peer, link: Link): Promise<Link | undefined> {
  const { frontEnd, context } = session;
  const { game, peerName } = link;
  if (link.isConnected) frontEnd.notify(describeGame(link));
  const view = frontEnd.view(() => game.view());
  await playOverLink(link, view, context.timing);

  if (link.isConnected && game.outcome().allowsRematch) peer.stopCalling();
  else await peer.close();
  if ((await session.conclude(game)) !== 'rematch') return undefined;
  const agreed = peer.rematch(link).then((next) => next && agreeDeal(next));
  const next = await frontEnd.lobby([`Waiting for ${peerName} to agree to a rematch.`], agreed);
  if (next) return next;
  await peer.close();
  // The page stays up until the player leaves it, as the screen would otherwise just vanish.
  return frontEnd.lobby([`${peerName} has left, so there is no rematch.`], new Promise(() => {}));
}

async function playAt(session: Session, peer: Peer, lobby: readonly string[]): Promise<void> {
  try {
    let link: Link | undefined = await session.frontEnd.lobby(lobby, peer.ready.then(agreeDeal));
    while (link) link = await playOne(session, peer, link);
  } finally {
    await peer.close();
  }
}

export async function hostGame(session: Session, options: HostOptions): Promise<void> {
  const host = await Host.open(options, hooksOf(session));
  await playAt(session, host, invitation(host.endpoint, host.code, networkInterfaces()));
}

export function joinGame(
  session: Session,
  endpoint: Endpoint,
  code: string,
  name: string,
): Promise<void> {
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
): Promise<void> {
  const { terms } = saved.game.commitments;
  const lobby = [`Resuming the game at ${formatEndpoint(terms)}.`];
  await playAt(session, await reopen(session, saved, guestSide), lobby);
}
