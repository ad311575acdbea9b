import { checkCalls, type Message } from '../source/calls.js';
import type { Model } from '../source/model.js';
import { draw } from './graphviz.js';
import { TURN } from './plans.js';

const COLUMN = 165;
const ROW = 30;

/** Draws the sequence diagram. Every position is set here, so Graphviz does no layout. */
export function turnSheet(model: Model): string {
  const caller = TURN[0].split('.')[0]!;
  const lifelines = [caller];
  const statements = ['layout=nop; splines=line; node [shape=point, width=0, style=invis]'];
  let y = 0;
  let step = 0;
  const at = (x: number, height: number, look = ''): string => {
    statements.push(`"${x} ${height}" [pos="${x},${-height}" ${look}]`);
    return `"${x} ${height}"`;
  };
  const words = (label: string): string =>
    `shape=box, height=0, margin=0.02, style=filled, color=white, label=${JSON.stringify(label)}`;
  const arrow = (from: string, to: string, label: string, look: string): void => {
    const [start, end] = [from, to].map((name) => lifelines.indexOf(name) * COLUMN) as [
      number,
      number,
    ];
    y += ROW;
    at(Math.min(start, end) + COLUMN / 2, y - 11, words(label));
    const ends = `${at(start, y)} -> ${at(end, y)}`;
    statements.push(`${ends} [${look}]`);
  };
  const send = (from: string, { to, text, result, causes }: Message): void => {
    if (!lifelines.includes(to)) lifelines.push(to);
    arrow(from, to, `${++step}: ${text}`, 'arrowhead=normal');
    for (const message of causes) send(to, message);
    if (result) arrow(to, from, result, 'style=dashed');
  };
  for (const message of checkCalls(TURN, model)) send(caller, message);
  for (const [column, name] of lifelines.entries()) {
    const look = `shape=box, style=filled, fillcolor="#dbe9fb", label=":${name}"`;
    const ends = `${at(column * COLUMN, -20, look)} -> ${at(column * COLUMN, y + ROW)}`;
    statements.push(`${ends} [dir=none, style=dashed, color=gray60]`);
  }
  return draw('One turn: a person fires, and the other player answers', statements);
}
