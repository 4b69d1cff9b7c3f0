// Every figure of /metrics that is read when it is asked for. Labels come from fixed lists, so no user
// can add a series, and each series is there from the start, at 0.

import { getHeapStatistics } from 'node:v8';
import type { BrokerLink } from '#broker/link.ts';
import type { Traffic } from '#broker/traffic.ts';
import type { Game } from '#common/game/contract.ts';
import { REFUSAL_CODES } from '#common/protocol/refusals.ts';
import type { Phase } from '#common/protocol/view.ts';
import { OVERLOADS } from '../../match/load/load-guard.ts';
import type { RoomFigures } from '../../room.ts';

export type Sample = readonly [labels: Readonly<Record<string, string>>, value: number];

/** One whose name ends with `_total` is a counter, and any other is a gauge. */
export interface Series {
  readonly name: string;
  readonly help: string;
  readonly labelNames: readonly string[];
  read(figures: RoomFigures): readonly Sample[];
}

const PHASES: readonly Phase[] = ['waiting', 'countdown', 'playing', 'finished'];

function plain(name: string, help: string, read: (figures: RoomFigures) => number): Series {
  return { name, help, labelNames: [], read: (figures) => [[{}, read(figures)]] };
}

function by(
  label: string,
  name: string,
  help: string,
  read: (figures: RoomFigures) => Record<string, number>,
): Series {
  return {
    name,
    help,
    labelNames: [label],
    read: (figures) => Object.entries(read(figures)).map(([key, value]) => [{ [label]: key }, value]),
  };
}

export function roomSeries(games: readonly Game[]): Series[] {
  const ids = games.map(({ id }) => id);
  const codes = [
    ...REFUSAL_CODES,
    ...games.flatMap(({ reference }) => Object.keys(reference?.refusals ?? {})),
  ];
  return [
    plain(
      'sala_skipped_seconds_total',
      'Time that matches lost to stalls and overload.',
      ({ skippedMs }) => Math.round(skippedMs) / 1000,
    ),
    plain(
      'sala_players_online',
      'People with a name who were heard in the last 3 s.',
      ({ online }) => online,
    ),
    by('game', 'sala_players_seated', 'People who hold a seat. Built-in bots are left out.', ({ seated }) =>
      Object.fromEntries(ids.map((id) => [id, seated.filter((game) => game === id).length])),
    ),
    {
      name: 'sala_matches',
      help: 'Matches, with the main tables.',
      labelNames: ['game', 'phase'],
      read: ({ matches }) =>
        ids.flatMap((game) =>
          PHASES.map(
            (phase): Sample => [
              { game, phase },
              matches.filter((match) => match.game === game && match.phase === phase).length,
            ],
          ),
        ),
    },
    plain(
      'sala_tick_load_ratio',
      "The share of the main thread's time that ticks are measured to take.",
      ({ load }) => load.measured,
    ),
    plain(
      'sala_tick_committed_ratio',
      'The same, with estimates for the rounds that are starting.',
      ({ load }) => load.committed,
    ),
    plain(
      'sala_heap_used_ratio',
      'The share of the JavaScript heap that is in use.',
      ({ load }) => load.heapShare,
    ),
    by('cause', 'sala_overloaded', '1 while new tables and bots are refused for that cause.', ({ load }) =>
      Object.fromEntries(OVERLOADS.map((cause) => [cause, Number(cause === load.overload)])),
    ),
    plain('sala_rounds_held', 'Rounds that wait for room to start.', ({ load }) => load.held),
    by('code', 'sala_refusals_total', 'Commands that were refused.', ({ refusals }) =>
      Object.fromEntries([...codes.map((code) => [code, 0] as const), ...refusals]),
    ),
  ];
}

export function brokerSeries({ outside, traffic }: BrokerLink): Series[] {
  return [...(outside ? outsideSeries(outside) : []), ...(traffic ? embeddedSeries(traffic) : [])];
}

function embeddedSeries(traffic: () => Traffic): Series[] {
  const count = (name: string, help: string, figure: keyof Traffic): Series =>
    plain(name, help, () => traffic()[figure]);
  return [
    count('sala_connections', 'Open MQTT connections, on both ports.', 'connections'),
    count('sala_received_bytes_total', 'Bytes from MQTT connections, framing included.', 'bytesIn'),
    count('sala_sent_bytes_total', 'Bytes to MQTT connections, framing included.', 'bytesOut'),
    count('sala_received_packets_total', 'MQTT packets received.', 'packetsIn'),
    count('sala_sent_packets_total', 'MQTT packets sent.', 'packetsOut'),
    by('reason', 'sala_connections_refused_total', 'Connections that were not let in.', () => {
      const { crowdedOut, lockedOut } = traffic();
      return { full: crowdedOut, password: lockedOut };
    }),
    count('sala_connections_slowed_total', 'Connections slowed for sending too much.', 'slowed'),
    count(
      'sala_connections_dropped_total',
      'Connections closed for a bad packet or for not reading.',
      'dropped',
    ),
  ];
}

function outsideSeries(link: { readonly connected: boolean }): Series[] {
  const help = '1 while the room is on its outside broker, and otherwise 0.';
  return [plain('sala_broker_connected', help, () => Number(link.connected))];
}

/** prom-client's own set for the process starts monitors that cannot be stopped. */
export const PROCESS_SERIES: readonly Series[] = [
  plain(
    'sala_event_loop_busy_seconds_total',
    'Time in which the main thread was not idle.',
    () => performance.eventLoopUtilization().active / 1000,
  ),
  plain('process_cpu_seconds_total', 'User and system CPU time, of all threads.', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  }),
  plain('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss()),
  plain('nodejs_heap_size_used_bytes', 'JavaScript heap in use.', () => getHeapStatistics().used_heap_size),
  plain('process_start_time_seconds', 'When the process started, since 1970.', () =>
    Math.round(performance.timeOrigin / 1000),
  ),
];
