// A server's place on an outside broker. The room gets the bus once the broker has answered, no other Sala
// has claimed the prefix, and the access rules have been tried.

import type { Logger } from 'pino';
import { type RefusalError, refused } from '#common/protocol/refusals.ts';
import type { BrokerLink } from '../link.ts';
import { brokerName } from '../url.ts';
import { addressWarnings, brokerInfo, type FrontSettings } from './address.ts';
import { audit } from './audit.ts';
import { connectOutside } from './bus.ts';
import { claimPrefix, type Defeat } from './claim.ts';
import { gated } from './gate.ts';
import { notTheRoom } from './settings.ts';

interface FrontOptions {
  /** The players'. */
  readonly password: string | undefined;
  /** Whether players open the page by https. */
  readonly securePage: boolean;
  readonly log: Logger;
}

/** Resolves once players could join, or the broker is found to be away. Rejects with a `RefusalError`. */
export async function startOutside(
  settings: FrontSettings,
  { password, securePage, log }: FrontOptions,
): Promise<BrokerLink> {
  const link = connectOutside({ ...settings, log });
  const { outside, open } = gated(link);
  let stopClaiming = (): void => undefined;

  async function close(): Promise<void> {
    stopClaiming();
    await outside.close();
  }

  const failed = new Promise<RefusalError>((resolve) => {
    const fail = (error: RefusalError): void => {
      resolve(error);
      // At once, or this Sala's goodbye would reach the other's players.
      void close();
    };
    link.reached.catch(fail);
    stopClaiming = claimPrefix(link, {
      won: () => void audit(link, { settings, password, log }).then(open, fail),
      lost: (defeat) => fail(refused('bad_broker', explain(defeat, settings))),
    });
  });
  const failure = await Promise.race([failed, outside.reached, link.missed]);
  if (failure) throw failure;
  for (const warning of addressWarnings(settings, securePage)) log.warn(warning);

  return {
    bus: outside.bus,
    outside,
    failed,
    address: () => ({ broker: brokerInfo(settings) }),
    open: () => outside.subscribed(),
    close,
  };
}

function explain(defeat: Defeat, { url, prefix }: FrontSettings): string {
  const broker = `the broker at ${brokerName(url)}`;
  if (defeat === 'unheard') return notTheRoom(url);
  const place = prefix ? `under the prefix ${prefix}` : 'with no prefix';
  return `another Sala is already running on ${broker}, ${place}. Stop it, or give this one its own --topic-prefix`;
}
