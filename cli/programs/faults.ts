// The ways in which a program loses a game without being beaten.

export type FaultReason = 'cannot_start' | 'crashed' | 'never_joined' | 'left' | 'silent' | 'flooded';

export interface Fault {
  readonly reason: FaultReason;
  /** It follows the program's name in a sentence. */
  readonly message: string;
}

export type Blame = (fault: Fault) => void;
