import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { System } from './system.js';

/**
 * The clipboard's program, such as xclip, stays running to serve the text. Ctrl-Z stops our whole
 * process group, and would stop it too. So it is started from a process in a group of its own.
 */
async function writeInOwnProcess(text: string, { env, execPath, platform }: System): Promise<void> {
  const manifest = createRequire(import.meta.url).resolve('battleslugs/package.json');
  const writer = spawn(execPath, [join(manifest, '../dist/cli/copy-text.js'), text], {
    env,
    stdio: 'ignore',
    // Windows has no Ctrl-Z, and would open another console.
    detached: platform !== 'win32',
  });
  writer.unref();
  const [status] = (await once(writer, 'exit')) as [number | null];
  if (status !== 0) throw new Error('The text could not be copied.');
}

/**
 * Puts text on the system's clipboard, and asks the terminal to as well (OSC 52), which gives no
 * answer. Resolves to whether the text is known to be on the player's own clipboard.
 */
export function copyText(system: System, text: string): Promise<boolean> {
  const { stdout, env, writeClipboard } = system;
  stdout.write(`\u001b]52;c;${Buffer.from(text).toString('base64')}\u0007`);
  // Over SSH, the system's clipboard may be that of the machine that the player is not at.
  const isRemote = [env.SSH_CONNECTION, env.SSH_CLIENT, env.SSH_TTY].some(Boolean);
  return (writeClipboard?.(text) ?? writeInOwnProcess(text, system)).then(
    () => !isRemote,
    () => false,
  );
}
