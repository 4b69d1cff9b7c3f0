// The latest cup. Every change to it passes through here, is followed by the cup's next step, and is stored with that.

import { advance, brokenOff, changeTable, renumbered, type TableIndex } from '#common/cup/progress.ts';
import { begunRounds, type Cup, type CupTable, planOf } from '#common/cup/record.ts';
import type { TableResult } from '#common/protocol/cups.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { hasWon, type RankingLine } from '#common/protocol/view.ts';
import type { People } from '../../store/people.ts';
import type { Ending, WriteQueue } from '../../store/write-queue.ts';
import type { Attendance } from './attendance.ts';

/** A table of the round that is being played, which has no result yet. */
export interface OpenTable extends CupTable {
  readonly index: TableIndex;
  readonly address: MatchAddress | undefined;
}

export class CupState {
  cup: Cup | undefined;

  readonly #people: People;
  readonly #attendance: Attendance;
  readonly #writeQueue: WriteQueue;

  constructor(people: People, attendance: Attendance, writeQueue: WriteQueue) {
    this.#people = people;
    this.#attendance = attendance;
    this.#writeQueue = writeQueue;
    writeQueue.onEnding((address, ending) => this.#roundEnded(address, ending));
  }

  get running(): Cup | undefined {
    return this.cup?.endedAt === null ? this.cup : undefined;
  }

  get openTables(): OpenTable[] {
    const cup = this.running;
    const rounds = cup ? begunRounds(cup) : [];
    const round = rounds.length - 1;
    return (rounds[round]?.tables ?? []).flatMap((table, at) => {
      if (!cup || table.result) return [];
      const address =
        table.match === undefined ? undefined : { game: planOf(cup, round).game, match: table.match };
      return { ...table, index: { round, table: at }, address };
    });
  }

  openAt(address: MatchAddress): OpenTable | undefined {
    return this.openTables.find((table) => sameMatch(table.address ?? {}, address));
  }

  commit(changed: Cup): void {
    this.#writeQueue.putCup(this.#step(changed));
  }

  changeTable(index: TableIndex, change: Omit<CupTable, 'entrants'>): void {
    if (this.cup) this.commit(changeTable(this.cup, index, change));
  }

  #step(changed: Cup): Cup {
    this.cup = advance(changed, this.#attendance.away, Date.now());
    return this.cup;
  }

  #roundEnded(address: MatchAddress, ending: Ending): Cup | undefined {
    const [cup, table] = [this.cup, this.openAt(address)];
    return (
      cup &&
      table &&
      this.#step(changeTable(cup, table.index, { result: this.#resultOf(cup, table, ending) }))
    );
  }

  /** A team has the best place of any of its people. */
  #resultOf(cup: Cup, table: CupTable, { round, result }: Ending): TableResult {
    if (!result) return brokenOff(table, round);
    const idOf = (person: string): string => this.#people.get(person)?.id ?? person;
    const best = table.entrants.map((entrant): RankingLine | undefined => {
      const people = cup.entrants[entrant]?.people.map(idOf) ?? [];
      return result.ranking.find(({ person }) => person !== null && people.includes(idOf(person)));
    });
    return {
      places: renumbered(best.map((line) => line?.place ?? null)),
      ...(best.length === 1 && { beatBots: best.some((line) => line && hasWon(result, line)) }),
      replay: round,
    };
  }
}
