// The names that the server makes up. They are English on the wire, and the page reads them back to say
// them in its own language.

export function titleFor(creator: string): string {
  return `${creator}'s table`;
}

export function creatorIn(title: string): string | undefined {
  return /^(.+)'s table$/.exec(title)?.[1];
}

/** Of a table that the host has dealt. */
export function numberedTitle(number: number): string {
  return `Table ${number}`;
}

export function numberIn(title: string): string | undefined {
  return /^Table (\d+)$/.exec(title)?.[1];
}

/** Of a cup that the host has given none. */
export const CUP_TITLE = 'Sala Cup';

/** Of the tables that the queue and the ladder make. */
export const QUEUE_TITLE = 'Quick match';
export const LADDER_TITLE = 'Ladder';

/** In the standings, where the built-in bots of a level are one. */
export function levelName(level: number): string {
  return `Level ${level} bot`;
}

export function levelIn(name: string): string | undefined {
  return /^Level (\d) bot$/.exec(name)?.[1];
}

/** In place of the name of someone who was removed or erased. */
export const ANONYMOUS = 'Anonymous';

/** As many as a table has seats. None is an ordinary first name, since no person may take one. */
export const BOT_NAMES =
  'Bolt Cog Dynamo Engine Fuse Gizmo Helix Ingot Jolt Klaxon Lumen Magnet Nickel Ohm Piston Quartz'.split(
    ' ',
  );

/** English and Spanish spell these alike. */
const ANIMALS =
  'Alpaca Anaconda Armadillo Barracuda Boa Chinchilla Cobra Coyote Dingo Dodo Gecko Ibis Iguana Impala Jaguar Kiwi Koala Llama Manta Okapi Orca Panda Puma Quetzal Tapir Yak'.split(
    ' ',
  );

/** Each number from 0 has its own, such as "Koala 2". */
export function generatedName(number: number): string {
  // A step with no factor in common with their count, so that neighbours in a class differ at a glance.
  return `${ANIMALS[(7 * number) % ANIMALS.length]} ${1 + Math.floor(number / ANIMALS.length)}`;
}
