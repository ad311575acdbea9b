export const INDENT = 4;

/** What a break costs at each place: least between parameters, most inside a nested type. */
function breakCosts(line) {
  const costs = new Map();
  let depth = 0;
  line.split('').forEach((letter, at) => {
    const previous = line[at - 1];
    if (at > 0 && letter !== ' ' && letter !== ')') {
      if (previous === '(') costs.set(at, depth === 1 ? 5 : depth * 4 + 20);
      if (previous === '<') costs.set(at, depth * 4 + 16);
      if (previous === ' ' && at > 2) {
        const endsItem =
          ',;'.includes(line[at - 2]) || /^{(static|abstract|readOnly)/.test(line.slice(at));
        const otherwise = '|&'.includes(letter) ? 7 : 12;
        costs.set(at, depth * 4 + (endsItem ? 0 : otherwise));
      }
    }
    if ('([{<'.includes(letter)) depth += 1;
    if (')]}>'.includes(letter) && previous !== '=') depth -= 1;
  });
  return costs;
}

const COST_OF_A_LINE = 6;
const COST_OF_OVERRUN = 100;

/** Breaks a signature at the most natural places. Lines after the first leave room for `indent`. */
export function wrap(line, width, indent = INDENT) {
  const costs = breakCosts(line).set(line.length, 0);
  const best = new Map([[line.length, { cost: 0, lines: [] }]]);
  for (const start of [0, ...costs.keys()].slice(0, -1).reverse()) {
    for (const [end, breakCost] of costs) {
      if (end <= start) continue;
      const piece = line.slice(start, end).trimEnd();
      const overrun = Math.max(0, piece.length + (start === 0 ? 0 : indent) - width);
      const after = best.get(end);
      const cost = COST_OF_A_LINE + breakCost + overrun * COST_OF_OVERRUN + after.cost;
      if (cost <= (best.get(start)?.cost ?? Infinity)) {
        best.set(start, { cost, lines: [piece, ...after.lines] });
      }
    }
  }
  return best.get(0).lines;
}
