import { Point } from '../../src/core/point.js';

/** Presses keys on a screen with no terminal, and reads what it draws. */
export function drive(screen, stage = { width: 80, height: 22 }) {
  const press = (...keys) => {
    for (const key of keys) screen.press(typeof key === 'string' ? { name: key } : key, stage);
    return screen.draw(stage).join('\n');
  };
  /** On the first place, reading from the top left, where some text stands. */
  const mouse = (name) => (text) => {
    const lines = press().split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    return press({ name, at: new Point(lines[y].indexOf(text), y) });
  };
  return { screen, press, click: mouse('click'), hover: mouse('hover') };
}
