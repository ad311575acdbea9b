// Prints the table in docs/performance.md. Name some parts to run only those: npm run bench saves
import '../prepare.js';

const PARTS = ['screen', 'computer', 'saves', 'network', 'trekwars'];
const chosen = process.argv.slice(2);

console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const part of chosen.length > 0 ? chosen : PARTS) {
  const { measure } = await import(`./${part}.js`);
  for (const { name, value, unit, target = '', met = true } of await measure()) {
    console.log(
      `| ${name} | ${value}${unit === '×' ? '' : ' '}${unit} | ${target}${met ? '' : ' (missed)'} |`,
    );
    if (!met) process.exitCode = 1;
  }
}
