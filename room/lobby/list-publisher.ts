import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../scheduler.ts';

const CHECKS_A_SECOND = 10;
/**
 * A list rests for one check for each so many characters of it. Its length, its readers and its changes all
 * grow with the crowd, so on a full server it would otherwise outweigh the games.
 */
const CHARACTERS_A_CHECK = 1000;

/** Publishes a list when it has changed, and once a second regardless, since nothing is retained. */
export function publishList(bus: Bus, clock: Clock, topic: string, read: () => unknown): void {
  let posted = '';
  let checks = 0;
  clock.every(CHECKS_A_SECOND, () => {
    if (!bus.mayHaveListeners(topic)) {
      posted = '';
      return;
    }
    const due = ++checks >= CHECKS_A_SECOND;
    if (!due && checks * CHARACTERS_A_CHECK < posted.length) return;
    const text = JSON.stringify(read());
    if (!due && text === posted) return;
    posted = text;
    checks = 0;
    bus.publish(topic, text);
  });
}
