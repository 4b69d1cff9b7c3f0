// Why a trial does not count. A server that falls behind does less work, and would look cheap.

import type { LoadReport } from './load.ts';
import { RATE } from './work.ts';

/** How far a rate may be from the full one: on average, and for the worst-served client. */
const TOLERANCE = 0.03;
const WORST_TOLERANCE = 0.06;
const SATURATED = 0.9;
/** Below these, the players were not moving and firing. */
const LEAST_MOVING = 0.3;
const LEAST_SHOTS = 0.05;

function offRate(what: string, rate: number, tolerance = TOLERANCE): string[] {
  return Math.abs(rate / RATE - 1) <= tolerance ? [] : [`${rate.toFixed(1)} ${what} a second`];
}

function deliveryFaults({ faults, updates, fewestUpdates, busy }: LoadReport): string[] {
  return [
    ...faults,
    ...offRate('updates', updates),
    ...offRate('updates to one client', fewestUpdates, WORST_TOLERANCE),
    ...(busy < SATURATED ? [] : ['the load was saturated']),
  ];
}

export function playerFaults(report: LoadReport): string[] {
  const active = report.moving >= LEAST_MOVING && report.shots >= LEAST_SHOTS;
  return [
    ...deliveryFaults(report),
    ...offRate('inputs', report.inputs),
    ...offRate('inputs acknowledged', report.acknowledged),
    ...(active ? [] : ['the players hardly moved or fired']),
  ];
}

export function audienceFaults(report: LoadReport): string[] {
  return deliveryFaults(report).map((fault) => `watchers: ${fault}`);
}
