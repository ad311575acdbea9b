/** A fault that the person running the script can mend. It is shown without a stack trace. */
export class UmlError extends Error {}
