// Node 12 must be able to parse this file, and those that import it, to say that it is too old.

/** What to tell someone whose Node is too old, or undefined if it will do. */
export const NODE_COMPLAINT = process.getBuiltinModule
  ? undefined
  : `This needs Node 20.19+, 22.13+ or 24+, and you have ${process.versions.node}.`;
