import { jest } from '@jest/globals';
import { SaveFile } from '../../src/files/save-file.js';

/** Makes every write of a save fail as on a full disk, until the function that it returns is called. */
export function fillDisk() {
  const error = new Error('ENOSPC: no space left on device, write');
  const spy = jest.spyOn(SaveFile.prototype, 'replace').mockImplementation(() => {
    throw Object.assign(error, { code: 'ENOSPC', syscall: 'write' });
  });
  return () => spy.mockRestore();
}
