// A prefix goes before every topic, so that several Salas can share one broker.

export const PREFIX_RULE =
  'A topic prefix is up to 64 of A-Z a-z 0-9 _ -, in words parted by /, none of them clients, sala, i, s or w.';

const WORDS = /^[\w-]+(\/[\w-]+)*$/;
/** These begin Sala's own topics, so they would put one Sala inside another's tree. */
const RESERVED = /(^|\/)(clients|sala|i|s|w)(\/|$)/;

/** Without the slash that a person may end it with. Undefined if it breaks the rule. Empty is no prefix. */
export function readPrefix(text: string): string | undefined {
  if (text === '') return text;
  const prefix = text.replace(/\/$/, '');
  return prefix.length <= 64 && WORDS.test(prefix) && !RESERVED.test(prefix) ? prefix : undefined;
}

/** What goes before a topic's name. */
export function topicRoot(prefix: string | undefined): string {
  return prefix ? `${prefix}/` : '';
}
