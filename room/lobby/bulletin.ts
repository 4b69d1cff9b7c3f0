import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../scheduler.ts';

const CHECKS_A_SECOND = 10;

/** Publishes a list when it has changed, and once a second regardless, since nothing is retained. */
export function postBulletin(bus: Bus, clock: Clock, topic: string, read: () => unknown): void {
  let posted = '';
  let checks = 0;
  clock.every(CHECKS_A_SECOND, () => {
    if (!bus.mayHaveListeners(topic)) {
      posted = '';
      return;
    }
    const text = JSON.stringify(read());
    if (text === posted && ++checks < CHECKS_A_SECOND) return;
    posted = text;
    checks = 0;
    bus.publish(topic, text);
  });
}
