// Keeps a prefix to one Sala. Each says that it is there, and any with a better claim answers. Nothing is
// left on the broker, so a Sala that was killed holds nothing.

import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import type { Outside } from './bus.ts';

const TOPIC = 'sala/claim';
const BEAT_MS = 100;
/**
 * Time for a rival to answer, or to find the broker again. It also outlasts the gap between two pings, so
 * that a client whose connection has outlived the last Sala loses one, and knows to join again.
 */
const QUIET_BEATS = (PING_INTERVAL_MS + 300) / BEAT_MS;
const UNHEARD_BEATS = 5000 / BEAT_MS;

const claimSchema = z.object({ id: z.string(), since: z.number(), holds: z.boolean() });
type Claim = z.output<typeof claimSchema>;

/** `unheard`: the broker does not carry the claim, so this account is not the room's. */
export type Defeat = 'taken' | 'unheard';

export interface ClaimListener {
  won(): void;
  /** It may follow `won`, when two Salas that could not hear each other meet. */
  lost(defeat: Defeat): void;
}

/** Returns the way to stop. */
export function claimPrefix(link: Outside, listener: ClaimListener): () => void {
  const own: Claim = { id: randomBytes(9).toString('hex'), since: Date.now(), holds: false };
  const announce = (): void => link.bus.publish(TOPIC, JSON.stringify(own));
  /** On this connection. They count, and not the time, so that a stall of this process decides nothing. */
  let beats = 0;
  let echoes = 0;

  function beat(): void {
    if (!link.connected) return;
    if (++beats > UNHEARD_BEATS && echoes === 0) lose('unheard');
    else announce();
  }

  function hear(claim: Claim): void {
    if (claim.id === own.id) {
      if (!own.holds && ++echoes > QUIET_BEATS) win();
    } else if (outranks(claim, own)) {
      lose('taken');
    } else if (own.holds) {
      announce();
    }
  }

  function win(): void {
    own.holds = true;
    clearInterval(timer);
    announce();
    listener.won();
  }

  function lose(defeat: Defeat): void {
    stop();
    listener.lost(defeat);
  }

  function stop(): void {
    clearInterval(timer);
    for (const end of ends) end();
  }

  const timer = setInterval(beat, BEAT_MS);
  const ends = [
    link.bus.subscribe(TOPIC, (_topic, payload) => {
      const claim = readClaim(payload);
      if (claim) hear(claim);
    }),
    link.onChange((connected) => {
      [beats, echoes] = [0, 0];
      if (connected) announce();
    }),
  ];
  return stop;
}

/** The one that is running, then the one that started first. */
function outranks(one: Claim, other: Claim): boolean {
  if (one.holds !== other.holds) return one.holds;
  return one.since === other.since ? one.id < other.id : one.since < other.since;
}

function readClaim(payload: Uint8Array): Claim | undefined {
  try {
    return claimSchema.parse(JSON.parse(new TextDecoder().decode(payload)));
  } catch {
    return undefined;
  }
}
