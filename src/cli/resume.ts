import { NetworkGame } from '../battleslugs/network/network-game.js';
import type { SavedGame } from '../battleslugs/records/game-store.js';
import type { Session } from './session.js';

function isNetworked(saved: SavedGame | undefined): saved is SavedGame<NetworkGame> {
  return saved?.game instanceof NetworkGame;
}

/** `guestSide` is taken instead if `saved` is being hosted already. */
export async function resume(
  session: Session,
  saved: SavedGame,
  guestSide?: SavedGame,
): Promise<void> {
  if (!isNetworked(saved)) return session.play(saved.game, saved);
  const { resumeOverNetwork } = await import('./network-session.js');
  return resumeOverNetwork(session, saved, [guestSide].find(isNetworked));
}
