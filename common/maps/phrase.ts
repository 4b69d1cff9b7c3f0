// What a map reader says, as a code and its values, so that the page can say it again in another language.

type Value = string | number | readonly string[];

export interface Phrase {
  readonly code: string;
  /** What the code's sentence takes, in order. A phrase among them, such as "row 3", is worded first. */
  readonly values: readonly (Value | Phrase)[];
  /** In English, for files and terminals. */
  readonly message: string;
}

/** One language's sentence for each code. */
export type Wording = Readonly<Record<string, (...values: never[]) => string>>;

type OrPhrases<Values> = { [I in keyof Values]: string extends Values[I] ? string | Phrase : Values[I] };
type Phrasebook<W extends Wording> = {
  readonly [Code in keyof W]: W[Code] extends (...values: infer Values) => string
    ? (...values: OrPhrases<Values>) => Phrase
    : never;
};

function isPhrase(value: Value | Phrase): value is Phrase {
  return typeof value === 'object' && 'code' in value;
}

/** For each sentence of the English wording, a function that takes the same values and makes its phrase. */
export function phrasebook<W extends Wording>(english: W): Phrasebook<W> {
  const makers = Object.entries(english).map(([code, sentence]) => [
    code,
    (...values: Phrase['values']): Phrase => {
      const worded = values.map((value) => (isPhrase(value) ? value.message : value));
      return { code, values, message: sentence(...(worded as never[])) };
    },
  ]);
  return Object.fromEntries(makers);
}

/** A code that the wording lacks, as one from a newer server, stays in English. */
export function reword(
  { code, values = [], message }: Pick<Phrase, 'message'> & Partial<Phrase>,
  wording: Wording,
): string {
  const sentence = code === undefined ? undefined : wording[code];
  const worded = values.map((value) => (isPhrase(value) ? reword(value, wording) : value));
  return sentence?.(...(worded as never[])) ?? message;
}
