/** The side a ship is on. */
export enum Alignment {
  Us = 'us',
  Them = 'them',
  Chaotic = 'chaotic',
}
