import { networkInterfaces } from 'node:os';
import { isStandard } from '../../core/battleslugs/variant.js';
import { describeSetup } from '../board/shot-words.js';
import { concludeMatch, viewOf } from '../match/match-mode.js';
import type { NextPlace, Session } from '../play/session.js';
import type { SavedGame } from '../records/game-store.js';
import { formatEndpoint, NetworkError, newCode, type Endpoint } from './address.js';
import { Guest, type GuestNames } from './guest.js';
import { Host, type HostOptions } from './host.js';
import { invitation } from './invitation.js';
import type { Link } from './link.js';
import type { NetworkGame } from './network-game.js';
import type { Peer, PeerHooks } from './peer.js';
import { agreeDeal, playOverLink } from './remote-player.js';

type Saved = SavedGame<NetworkGame>;

function hooksOf(session: Session, from?: SavedGame): PeerHooks {
  return {
    startSaving: (game): void => {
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

  if (!link.isConnected || !game.outcome().allowsRematch) await peer.close();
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

/** Shows the `lobby` text until the first game is ready, and then plays it and its rematches. */
async function playGames(
  session: Session,
  peer: Peer,
  lobby: readonly string[],
  firstLink: Promise<Link>,
): Promise<NextPlace> {
  try {
    let next: Link | NextPlace =
      (await session.waitInLobby(lobby, firstLink.then(agreeDeal))) ?? 'back';
    while (typeof next !== 'string') next = await playOne(session, peer, next);
    return next;
  } finally {
    await peer.close();
    // A notice such as "Waiting for Bob to reconnect" would otherwise stay over the next game.
    session.terminal?.dismissNotice();
  }
}

export async function hostGame(session: Session, options: HostOptions): Promise<NextPlace> {
  const code = newCode();
  const host = new Host(options, code, hooksOf(session));
  const lobby = invitation(await host.listen(), code, networkInterfaces());
  return playGames(session, host, lobby, host.waitForGuest());
}

export function joinGame(
  session: Session,
  endpoint: Endpoint,
  code: string,
  names: GuestNames,
): Promise<NextPlace> {
  const guest = new Guest(hooksOf(session));
  const lobby = [`Calling ${formatEndpoint(endpoint)}.`];
  return playGames(session, guest, lobby, guest.join(endpoint, code, names));
}

async function reopen(session: Session, saved: Saved, guestSide?: Saved): Promise<[Peer, Link]> {
  const { game } = saved;
  const { seat, terms } = game.commitments;
  const guest = new Guest(hooksOf(session, guestSide ?? saved));
  if (seat === 1) return [guest, guest.resume(game)];
  const options = { ...terms, name: game.match.names[0], variant: game.match.variant };
  const host = new Host(options, terms.code, hooksOf(session, saved));
  try {
    return [host, await host.resume(game)];
  } catch (portError) {
    if (!(guestSide && portError instanceof NetworkError)) throw portError;
    // The port is taken, perhaps by this game's own host. If so, resume the guest's side instead.
    const entered = session.context.lifetime.guard(guest.resumeIfHosted(guestSide.game));
    const link = await entered.catch(async (error: unknown) => {
      await guest.close();
      throw error instanceof NetworkError ? portError : error;
    });
    return [guest, link];
  }
}

/** `guestSide` is the guest's save of the same game, if both sides were played from this folder. */
export async function resumeOverNetwork(
  session: Session,
  saved: Saved,
  guestSide?: Saved,
): Promise<NextPlace> {
  const lobby = [`Resuming the game at ${formatEndpoint(saved.game.commitments.terms)}.`];
  const [peer, link] = await reopen(session, saved, guestSide);
  return playGames(session, peer, lobby, Promise.resolve(link));
}
