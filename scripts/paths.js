import { fileURLToPath } from 'node:url';

export function fromRoot(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
