// A cup's tables and people, with the host's corrections to both, and its exports.

import './cup.css';
import { Download, Gavel, Pencil, RotateCcw, Trophy, UserMinus, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostAction } from '#common/protocol/console.ts';
import type { CupTableView, CupView } from '#common/protocol/cups.ts';
import { Corrections } from '#web/cup/corrections.tsx';
import { useFetched } from '#web/cup/fetched.ts';
import { CupTables } from '#web/cup/tables.tsx';
import { cupText } from '#web/cup/text.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { language } from '#web/text/catalogue.ts';
import { ProblemLine } from '../parts/problem.tsx';
import { Select } from '../parts/select.tsx';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { gameTitle } from '../state/places.ts';
import { finishQuestion } from './bar.tsx';
import { CorrectDialog } from './correct.tsx';
import { hostCupText } from './text.ts';

/** As many as one page of the list holds. */
const PAST_CUPS = 50;

function Tables({ cup }: { readonly cup: CupView }): JSX.Element | null {
  const { confirm, overview } = useConsole();
  const latest = cup.rounds.findLastIndex(({ phase }) => phase !== 'waiting');
  const [shown = Math.max(0, latest), show] = useState<number>();
  const [correcting, correct] = useState<number>();
  const words = hostCupText();
  const round = cup.rounds[shown];
  if (!round) return null;
  const at = (index: number): { round: number; table: number } => ({ round: shown + 1, table: index + 1 });
  const replay = (index: number): void =>
    confirm({
      title: words.replayTitle,
      text: words.replayText,
      verb: words.replay,
      action: { type: 'replay_table', ...at(index) },
    });
  const tools = ({ match }: CupTableView, index: number): JSX.Element => (
    <>
      {match && (
        <Tool
          icon={Gavel}
          label={words.finish}
          look="quiet"
          onClick={() => confirm(finishQuestion({ game: round.game, match }))}
        />
      )}
      {shown === latest && cup.id === overview.cup?.id && (
        <Tool icon={RotateCcw} label={words.replay} look="quiet" onClick={() => replay(index)} />
      )}
      {(shown === latest || (shown < latest && cup.format !== 'knockout')) && (
        <Tool icon={Pencil} label={words.correct} look="quiet" onClick={() => correct(index)} />
      )}
    </>
  );
  const table = round.tables[correcting ?? -1];
  return (
    <section class="cup-setup" aria-label={cupText().round(shown + 1)}>
      <Choice
        label={`${words.round} · ${gameTitle(round.game)}`}
        options={cup.rounds.map((_, value) => ({ value, label: `${value + 1}` }))}
        value={shown}
        onChange={show}
      />
      <CupTables cup={cup} round={round} tools={tools} />
      {table && correcting !== undefined && (
        <CorrectDialog cup={cup} table={table} at={at(correcting)} onClose={() => correct(undefined)} />
      )}
    </section>
  );
}

function People({ cup }: { readonly cup: CupView }): JSX.Element {
  const { line, overview } = useConsole();
  const { problem, attempt } = useAttempt((action: HostAction) => line.act(action));
  const words = hostCupText();
  const running = cup.phase !== 'finished';
  const late = overview.people.filter(
    ({ id, connected }) => running && connected && !cup.standings.some(({ person }) => person === id),
  );
  const toggle = (person: string, name: string, out: boolean): JSX.Element => (
    <Tool
      icon={out ? UserPlus : UserMinus}
      label={words.named(out ? words.enter : words.withdraw, name)}
      look="quiet"
      onClick={() => attempt({ type: out ? 'enter' : 'withdraw', person })}
    />
  );
  return (
    <section class="cup-people" aria-label={words.people}>
      <ProblemLine problem={problem} />
      {late.length > 0 && <h3 class="caption">{words.latecomers}</h3>}
      {late.length > 0 && cup.format === 'knockout' && <p class="hint">{words.lateToKnockout}</p>}
      {late.map(({ id, name }) => (
        <div key={id} class="cup-line">
          <bdi class="clipped">{name}</bdi>
          {toggle(id, name, true)}
        </div>
      ))}
      <h3 class="caption">{cupText().standings}</h3>
      {cup.standings.map((one) => {
        const out =
          cup.entrants[one.entrant]?.some(({ person, withdrawn }) => person === one.person && withdrawn) ??
          false;
        return (
          <div key={one.person} class="cup-line">
            <b>{one.place}</b>
            <bdi class="clipped">{shownName(one)}</bdi>
            {out && <span class="tag">{cupText().withdrawn}</span>}
            {cup.format !== 'knockout' && one.points}
            {running && toggle(one.person, one.name, out)}
          </div>
        );
      })}
    </section>
  );
}

export function ManageCup({ onNew, onClose }: { onNew(): void; onClose(): void }): JSX.Element {
  const { line, overview } = useConsole();
  const past = useFetched<CupView[]>(`cups?limit=${PAST_CUPS}`, line.actions.value);
  const [chosen, choose] = useState<string>();
  const { problem, attempt } = useAttempt((route: string, name: string, query: Record<string, string>) =>
    line.downloadCsv(route, name, query),
  );
  const words = hostCupText();
  const cups = [
    ...(overview.cup ? [overview.cup] : []),
    ...(past ?? []).filter(({ id }) => id !== overview.cup?.id),
  ];
  const cup = cups.find(({ id }) => id === chosen) ?? cups[0];
  const day = ({ startedAt }: CupView): string =>
    new Date(startedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Dialog title={words.manage} wide onClose={onClose}>
      {cup ? (
        <div class="cup-setup">
          <Select
            label={words.open}
            options={cups.map((one) => [one.id, `${cupTitle(one)} · ${day(one)}`] as const)}
            value={cup.id}
            onChange={choose}
          />
          <div class="cup-manage">
            <Tables key={cup.id} cup={cup} />
            <People cup={cup} />
          </div>
          <Corrections cup={cup} />
          <ProblemLine problem={problem} />
        </div>
      ) : (
        past && <p class="board-empty">{cupText().list.empty.title}</p>
      )}
      <div class="dialog-actions cup-start">
        {cup?.league && (
          <Tool
            icon={Download}
            label={words.downloadLeague}
            onClick={() => attempt('league.csv', 'sala-league.csv', { name: cup.league ?? '' })}
          />
        )}
        {cup && (
          <Tool
            icon={Download}
            label={words.download}
            onClick={() => attempt('cup.csv', 'sala-cup.csv', { id: cup.id })}
          />
        )}
        {overview.cup?.phase !== 'waiting' && overview.cup?.phase !== 'playing' && (
          <Tool icon={Trophy} label={words.another} look="primary" onClick={onNew} />
        )}
      </div>
    </Dialog>
  );
}
