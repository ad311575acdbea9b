import { expect, test } from '@jest/globals';
import { BackgroundTask } from '../../src/terminal/background-task.js';

function* failing() {
  yield;
  throw new RangeError('the real error');
}

test('once a step has thrown, finishing the task throws that same error', async () => {
  const task = new BackgroundTask(failing());
  await expect(task.done).rejects.toThrow('the real error');
  expect(() => task.finish()).toThrow('the real error');
});

test('so does finishing it a second time', () => {
  const task = new BackgroundTask(failing());
  expect(() => task.finish()).toThrow('the real error');
  expect(() => task.finish()).toThrow('the real error');
});
