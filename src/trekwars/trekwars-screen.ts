export { watchBattle } from './trekwars-menu.js';
