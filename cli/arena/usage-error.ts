// A fault in what the user asked for. It is shown as a sentence, with no stack.

export class UsageError extends Error {}
