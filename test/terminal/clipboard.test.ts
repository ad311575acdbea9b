import { expect, jest, test } from '@jest/globals';

const writeText = jest.fn(async () => undefined);
jest.unstable_mockModule('tinyclip', () => ({ writeText }));
const { Rig } = await import('./rig.js');

test("by default, text is copied by the library's one call", async () => {
  const rig = new Rig();
  rig.system.writeClipboard = undefined;
  expect([await rig.newTerminal().copy('a card'), writeText.mock.calls]).toEqual([
    true,
    [['a card']],
  ]);
});
