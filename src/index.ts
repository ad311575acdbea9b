export { ArgumentError, BattleslugsError } from './core/errors.js';
