import { networkInterfaces } from 'node:os';
import {
  formatEndpoint,
  isLoopback,
  reachableAddress,
  type Endpoint,
} from '../battleslugs/network/address.js';
import { Guest } from '../battleslugs/network/guest.js';
import { Host, type HostOptions } from '../battleslugs/network/host.js';
import type { Link } from '../battleslugs/network/link.js';
import { commitmentsOf, type NetworkGame } from '../battleslugs/network/network-game.js';
import type { Peer, PeerHooks } from '../battleslugs/network/peer.js';
import { agreeDeal, playOverLink } from '../battleslugs/network/remote-player.js';
import type { SavedGame } from '../battleslugs/saves/game-store.js';
import type { Session } from './session.js';

function hooksOf(session: Session, from?: SavedGame): PeerHooks {
  return {
    adopt: (game): void => {
      const autosave = session.keepSaved(game, from);
      if (!from) autosave.save();
    },
    timing: session.context.timing,
    now: () => session.context.lifetime.clock.now(),
    fail: (error) => session.context.lifetime.end(error),
    notify: (text, lasting) => session.frontEnd.notify(text, lasting),
  };
}

async function playAt(session: Session, peer: Peer, lobby: readonly string[]): Promise<void> {
  const { frontEnd } = session;
  let link: Link;
  try {
    const dealt = peer.ready.then((ready) => agreeDeal(ready).then(() => ready));
    link = await frontEnd.lobby(lobby, dealt);
    const { match } = link.game;
    if (link.isConnected)
      frontEnd.notify(`Playing ${link.peerName}, by the ${match.variant.rules} rules.`);
    await playOverLink(
      link,
      frontEnd.view(() => link.game.view()),
      session.context.timing,
    );
  } finally {
    await peer.close();
  }
  await session.conclude(link.game);
}

export function invitation({ address, port }: Endpoint, code: string): string[] {
  const endpoint = formatEndpoint({
    address: reachableAddress(address, networkInterfaces()),
    port,
  });
  return [
    'Waiting for a friend, who should type this (in a clone, after npx):',
    '',
    `battleslugs join ${endpoint} ${code}`,
    '',
    isLoopback(address)
      ? 'Listening on this machine only.'
      : 'Listening on the local network. Traffic is not encrypted.',
  ];
}

export async function hostGame(session: Session, options: HostOptions): Promise<void> {
  const host = await Host.open(options, hooksOf(session));
  await playAt(session, host, invitation(host.endpoint, host.code));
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

async function reopen(session: Session, saved: SavedGame, guestSide?: SavedGame): Promise<Peer> {
  const game = saved.game as NetworkGame;
  const hooks = hooksOf(session, saved);
  if (game.commitments.seat === 1) return Guest.resume(game, hooks);
  try {
    return await Host.resume(game, hooks);
  } catch (error) {
    if (!guestSide) throw error;
    return reopen(session, guestSide);
  }
}

export async function resumeOverNetwork(
  session: Session,
  saved: SavedGame,
  guestSide?: SavedGame,
): Promise<void> {
  const lobby = [`Resuming the game at ${formatEndpoint(commitmentsOf(saved.game)!.terms)}.`];
  await playAt(session, await reopen(session, saved, guestSide), lobby);
}
