/** A save with changes that this process has not been able to write. */
export interface UnwrittenSave {
  readonly path: string;
  /** What the file should hold. */
  readonly text: string;
  /** Tries the write again. If it works, the save takes itself off the list. */
  catchUp(): void;
}

/**
 * The saves that a failing disk has left out of date. They are read in place of their files, so a
 * game that is left and opened again loses nothing while the program runs.
 */
export class UnwrittenSaves extends Set<UnwrittenSave> {
  at(path: string): UnwrittenSave | undefined {
    return [...this].find((save) => save.path === path);
  }

  catchUp(): void {
    for (const save of [...this]) save.catchUp();
  }
}
