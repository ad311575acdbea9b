import type { NetworkInterfaceInfo } from 'node:os';
import { EVERY_INTERFACE, formatEndpoint, isLoopback, LOOPBACK, type Endpoint } from './address.js';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** What containers, virtual machines and VPNs call their interfaces, on any system. */
const VIRTUAL =
  /^(?:br-|bridge|cni|flannel|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|wg|zt)|docker|hamachi|tailscale|vbox|virtual|vmware|vpn|wireguard|zerotier/i;
/** Likeliest first: home routers use the first two ranges, and containers favour the third. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(?:1[6-9]|2\d|3[01])\./];
/** Link-local addresses, which an interface gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;
const NO_HARDWARE = '00:00:00:00:00:00';
/** This many other addresses fit on one line of the screen. */
const MOST_OTHERS = 3;

/** The lowest rank is the likeliest to work: real, then virtual, then link-local interfaces. */
function rankOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const range = [...PRIVATE_RANGES, /^/].findIndex((pattern) => pattern.test(address));
  const kind = SELF_ASSIGNED.test(address) ? 2 : Number(VIRTUAL.test(name) || mac === NO_HARDWARE);
  return kind * (PRIVATE_RANGES.length + 1) + range;
}

function isOnEveryNetwork(bind: string): boolean {
  return bind === EVERY_INTERFACE || bind === '::';
}

/** The addresses that a friend might dial, likeliest first, for a host bound to `bind`. */
export function reachableAddresses(bind: string, interfaces: Interfaces): string[] {
  if (!isOnEveryNetwork(bind)) return [bind];
  const ranked = Object.entries(interfaces)
    .flatMap(([name, infos]) =>
      infos!
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({ address: info.address, rank: rankOf(name, info) })),
    )
    .sort((a, b) => a.rank - b.rank);
  return ranked.length > 0 ? ranked.map(({ address }) => address) : [LOOPBACK];
}

export function invitation(bound: Endpoint, code: string, interfaces: Interfaces): string[] {
  const [likeliest, ...others] = reachableAddresses(bound.address, interfaces).map((address) =>
    formatEndpoint({ address, port: bound.port }),
  );
  const reach = isOnEveryNetwork(bound.address)
    ? 'every network that this machine is on'
    : 'that address only';
  return [
    'Waiting for a friend, who should type this (in a clone, after npx):',
    '',
    `battleslugs join ${likeliest!} ${code}`,
    '',
    ...(others.length > 0 ? [`Or try: ${others.slice(0, MOST_OTHERS).join('  ')}`] : []),
    isLoopback(bound.address)
      ? 'Listening on this machine only.'
      : `Listening on ${reach}. Traffic is not encrypted.`,
  ];
}
