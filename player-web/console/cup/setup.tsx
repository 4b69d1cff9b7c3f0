// Starts a cup: a preset and one press, or any format and rounds.

import '#web/shell/setup/setup.css';
import './cup.css';
import { signal } from '@preact/signals';
import { Plus, TriangleAlert, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { HostAction } from '#common/protocol/console.ts';
import { CUP_FORMATS } from '#common/protocol/cups.ts';
import { MAX_CUP_ROUNDS, MAX_TITLE_LENGTH } from '#common/protocol/limits.ts';
import { useFetched } from '#web/cup/fetched.ts';
import { cupText } from '#web/cup/text.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { useFreshMaps } from '#web/shell/setup/map-list.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { text as shellText } from '#web/text/shell.ts';
import { ProblemLine } from '../parts/problem.tsx';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import {
  BREAK_SECONDS,
  minutesFor,
  PRESETS,
  type Preset,
  type Programme,
  presetFor,
  roundsFor,
  shortRound,
} from './presets.ts';
import { grantRound, RoundEditor } from './round-editor.tsx';
import { hostCupText } from './text.ts';

const TEAM_SIZES = [0, 2, 3, 4];

interface Choices {
  /** A preset follows who is present, until the host changes it. */
  readonly programme: Preset | Programme;
  readonly entrants: number | 'dealt';
  readonly title: string;
  readonly league: string;
  readonly auto: boolean;
  readonly seeding: 'rating' | 'lot';
  readonly playOn: boolean;
}

/** They outlast the dialog, since the next cup is mostly like the last. */
const choices = signal<Choices>({
  programme: 'quick',
  entrants: 0,
  title: '',
  league: '',
  auto: true,
  seeding: 'rating',
  playOn: true,
});

function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

function Naming(): JSX.Element {
  const leagues = useFetched<string[]>('leagues') ?? [];
  const words = hostCupText().setup;
  const fields = [
    ['title', words.name, shellText().cup.title],
    ['league', words.league, words.noLeague],
  ] as const;
  return (
    <div class="cup-naming">
      {fields.map(([field, label, placeholder]) => (
        <label key={field} class="setup-title">
          <span class="caption">{label}</span>
          <input
            class="field"
            dir="auto"
            maxLength={MAX_TITLE_LENGTH}
            list={field === 'league' ? 'leagues' : undefined}
            placeholder={placeholder}
            value={choices.value[field]}
            onInput={(event) => choose({ [field]: event.currentTarget.value })}
          />
        </label>
      ))}
      <datalist id="leagues">
        {leagues.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <p class="hint">{words.leagueNote}</p>
    </div>
  );
}

export function CupSetup({ onPast, onClose }: { onPast(): void; onClose(): void }): JSX.Element | null {
  const { line, overview } = useConsole();
  const directory = useShell().directory.value;
  const { busy, problem, attempt } = useAttempt((action: HostAction) => line.act(action), onClose);
  const words = hostCupText().setup;
  useFreshMaps();
  if (!directory) return null;

  const { programme: wished, title, league, auto, seeding, playOn } = choices.value;
  const present = overview.people.filter(({ connected }) => connected).map(({ id }) => id);
  const dealt = overview.dealtTeams
    .map((team) => team.filter((id) => present.includes(id)))
    .filter(({ length }) => length > 0);
  const entrants = choices.value.entrants === 'dealt' && dealt.length < 2 ? 0 : choices.value.entrants;
  const teamSize = entrants === 'dealt' ? Math.max(...dealt.map(({ length }) => length)) : entrants;
  const field = { people: entrants === 'dealt' ? teamSize * dealt.length : present.length, teamSize };
  const games = directory.games.filter(
    ({ id, teams }) =>
      overview.games.some((one) => one.id === id && one.offered) && (teams || teamSize === 0),
  );
  const programme = typeof wished === 'string' ? presetFor(wished, games, field) : wished;
  const { format } = programme;
  const rounds = programme.rounds.flatMap(
    (round) => grantRound(round, { games, maps: directory.maps, teamSize }) ?? [],
  );
  const edit = (change: Partial<Programme>): void => choose({ programme: { format, rounds, ...change } });
  const lengthOf = (planned: Programme): string => {
    const played = roundsFor(planned, field);
    return words.length(played.length, minutesFor(played, games));
  };
  const mixed = format !== 'points' && teamSize === 0 && rounds.some(({ teams }) => teams > 0);
  const obstacle =
    (present.length < 2 && words.tooFew) ||
    (rounds.length === 0 && words.noGames) ||
    (mixed && words.needsTeams);
  const start = (): Promise<void> =>
    attempt({
      type: 'cup',
      format,
      rounds: rounds.map(({ game, map, size, settings, teams }) => ({ game, map, size, settings, teams })),
      teams: entrants === 'dealt' ? dealt : undefined,
      title: title.trim() || undefined,
      league: league.trim() || undefined,
      auto: auto ? BREAK_SECONDS : undefined,
      seeding,
      playOn,
    });

  return (
    <Dialog title={words.title} wide onClose={onClose}>
      <div class="cup-setup">
        <div class="cup-presets">
          <Choice<Preset | Programme>
            label={`${words.preset} · ${words.summary(present.length)}`}
            options={PRESETS.map((preset) => {
              const planned = presetFor(preset, games, field);
              return {
                value: preset,
                label: words.presets[preset],
                note: `${cupText().formats[planned.format]} · ${lengthOf(planned)}`,
              };
            })}
            value={wished}
            onChange={(preset) => choose({ programme: preset })}
          />
        </div>
        <div class="setup">
          <div class="setup-column">
            <Choice<Choices['entrants']>
              label={words.entrants}
              options={[
                ...TEAM_SIZES.map((value) => ({ value, label: words.teamSize(value) })),
                ...(dealt.length > 1 ? [{ value: 'dealt' as const, label: words.dealtTeams }] : []),
              ]}
              value={entrants}
              onChange={(value) => choose({ entrants: value })}
            />
            <Choice
              label={words.pace}
              options={[
                { value: true, label: words.auto },
                { value: false, label: words.manual },
              ]}
              value={auto}
              onChange={(value) => choose({ auto: value })}
            />
          </div>
          <Naming />
        </div>
        <details open={typeof wished !== 'string'}>
          <summary>{words.more}</summary>
          <div class="cup-setup">
            <div class="cup-format">
              <Choice
                label={words.format}
                options={CUP_FORMATS.map((value) => ({ value, label: cupText().formats[value] }))}
                value={format}
                onChange={(value) =>
                  edit({
                    format: value,
                    ...(value === 'swiss' && { rounds: rounds.map((round) => ({ ...round, size: 2 })) }),
                  })
                }
              />
              {format !== 'points' && (
                <Choice
                  label={words.seeding}
                  options={(['rating', 'lot'] as const).map((value) => ({
                    value,
                    label: words.seedings[value],
                  }))}
                  value={seeding}
                  onChange={(value) => choose({ seeding: value })}
                />
              )}
            </div>
            <p class="hint">{cupText().rules[format]}</p>
            {format === 'knockout' && (
              <label class="tick">
                <input type="checkbox" checked={playOn} onChange={() => choose({ playOn: !playOn })} />
                {words.playOn}
              </label>
            )}
            <ol>
              {rounds.map((round, at) => (
                <RoundEditor
                  key={at}
                  number={at + 1}
                  round={round}
                  games={games}
                  onChange={(changed) =>
                    edit({ rounds: rounds.map((one) => (one === round ? changed : one)) })
                  }
                  onRemove={rounds.length > 1 ? () => edit({ rounds: rounds.toSpliced(at, 1) }) : undefined}
                />
              ))}
            </ol>
            <p>
              <Tool
                icon={Plus}
                label={words.add}
                resting={rounds.length >= MAX_CUP_ROUNDS}
                onClick={() =>
                  edit({
                    rounds: [
                      ...rounds,
                      ...games
                        .slice(rounds.length % games.length)
                        .slice(0, 1)
                        .map(shortRound),
                    ],
                  })
                }
              />
            </p>
          </div>
        </details>
        {obstacle && (
          <p class="notice">
            <TriangleAlert /> {obstacle}
          </p>
        )}
        <ProblemLine problem={problem} />
      </div>
      <div class="dialog-actions cup-start">
        <p role="status">
          {cupText().formats[format]} · {lengthOf({ format, rounds })}
        </p>
        <button type="button" class="button" onClick={onPast}>
          {hostCupText().past}
        </button>
        <button
          type="button"
          class="button primary"
          aria-busy={busy}
          disabled={Boolean(obstacle)}
          onClick={start}
        >
          <Trophy /> {words.start}
        </button>
      </div>
    </Dialog>
  );
}
