import { BattleslugsError } from '../../core/errors.js';

/** A game could not be hosted or joined. */
export class NetworkError extends BattleslugsError {}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use',
  EADDRNOTAVAIL: "that is not one of this machine's addresses",
  EACCES: 'permission denied',
  ECONNREFUSED: 'nobody is hosting there',
  EHOSTUNREACH: 'there is no route to that machine',
  ENETUNREACH: 'there is no route to that network',
  ENOTFOUND: 'no machine has that name',
  EAI_AGAIN: 'the name could not be looked up',
};

export function socketFailure(attempt: string, error: NodeJS.ErrnoException): NetworkError {
  return new NetworkError(`${attempt}: ${CAUSES[String(error.code)] ?? error.message}.`);
}
