import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyText } from '../../src/terminal/clipboard.js';
import { FakeSystem, newFolder } from '../support/fake-system.js';
import { folderOfPrograms } from '../support/process.js';

const onLinux = process.platform === 'linux' ? test : test.skip;
const groupOf = (stat) => stat.split(') ')[1].split(' ')[2];

/** A system whose clipboard program is a shell script, in a folder that it can write to. */
function withClipboardProgram(script) {
  const folder = newFolder();
  const programs = folderOfPrograms({ 'wl-copy': `#!/bin/sh\ncd "${folder}"\n${script}` });
  const env = { PATH: `${programs}:${process.env.PATH}`, WAYLAND_DISPLAY: 'none' };
  const system = Object.assign(new FakeSystem([], { env }), {
    writeClipboard: undefined,
    execPath: process.execPath,
  });
  return { system, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

onLinux('the clipboard program gets the text, outside the group that Ctrl-Z stops', async () => {
  const { system, read } = withClipboardProgram('cat > text; cat /proc/$$/stat > stat');
  expect([await copyText(system, '-a ★\ncard'), read('text')]).toEqual([true, '-a ★\ncard']);
  expect(groupOf(read('stat'))).not.toBe(groupOf(readFileSync('/proc/self/stat', 'utf8')));
});

onLinux('nothing is claimed if the clipboard program fails', async () => {
  expect(await copyText(withClipboardProgram('exit 1').system, 'a card')).toBe(false);
});

test.each(['SSH_CONNECTION', 'SSH_CLIENT', 'SSH_TTY'])('nor with %s set', async (name) => {
  const system = new FakeSystem([], { env: { [name]: 'set' } });
  expect([await copyText(system, 'a card'), system.clipboard]).toEqual([false, ['a card']]);
});
