import { randomInt } from 'node:crypto';
import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';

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

export const DEFAULT_PORT = 7584;
const HIGHEST_PORT = 65_535;
export const EVERY_INTERFACE = '0.0.0.0';
export const LOOPBACK = '127.0.0.1';

/** It has no vowels, so a code never spells a word, and no characters that look alike. */
const CODE_ALPHABET = '23456789CDFGHJKMNPQRTVWX';
const CODE_LENGTH = 6;
const ADDRESS =
  /^(?:[a-z][a-z\d+.-]*:\/\/)?(?:\[([\da-f:.]+)\]|([\w.-]{1,253}))(?::(\d{1,5}))?\/*$/i;

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export function newCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

export function parseCode(text: string): string {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  if (code.length === CODE_LENGTH && /^[0-9A-Z]+$/.test(code)) return code;
  throw new NetworkError(`${quote(text)} is the wrong code: a code is six letters and digits.`);
}

/** Reads `host`, `host:port`, `::1` or `[::1]:port`, even if a chat program has made a link of it. */
export function parseEndpoint(text: string): Endpoint {
  const typed = text.normalize('NFKC').trim();
  const [, bracketed, plain, digits] = ADDRESS.exec(typed) ?? ADDRESS.exec(`[${typed}]`) ?? [];
  const endpoint = { address: bracketed ?? plain ?? '', port: Number(digits ?? DEFAULT_PORT) };
  if (endpoint.port > 0 && URL.canParse(`ws://${formatEndpoint(endpoint)}`)) return endpoint;
  throw new NetworkError(`${quote(text)} is not an address such as 192.168.1.20:${DEFAULT_PORT}.`);
}

/** Reads an address, an address and a code, or the whole command that the host printed. */
export function parseInvitation(text: string): { endpoint: Endpoint; code?: string } {
  const [address, ...rest] = text
    .replace(/^.*\bjoin\s/, '')
    .trim()
    .split(/\s+/);
  const endpoint = parseEndpoint(address!);
  return rest.length > 0 ? { endpoint, code: parseCode(rest.join('')) } : { endpoint };
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new NetworkError(`${quote(text)} is not a port from 0 to ${HIGHEST_PORT}.`);
}

/** An empty address must not pass: Node would take it for every interface. */
export function parseBindAddress(text: string): string {
  if (/^[\w.:-]{1,253}$/.test(text.trim())) return text.trim();
  throw new NetworkError(`${quote(text)} is not an address such as ${LOOPBACK}.`);
}

export function formatEndpoint({ address, port }: Endpoint): string {
  return `${address.includes(':') ? `[${address}]` : address}:${port}`;
}

export function isLoopback(address: string): boolean {
  return /^(?:127\.|::1$|localhost$)/.test(address);
}
