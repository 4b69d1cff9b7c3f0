// The page of `sala dev`: the controls, and a pane for each person and for a spectator. It is for authors, and in English.

import './dev.css';
import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import { Bench, MAX_PEOPLE } from './bench.ts';
import type { DevMatch, DevSetup, Link } from './dev-match.ts';
import { type PaneHost, startPane } from './pane.tsx';

const MAX_LATENCY_MS = 600;
const REDRAW_MS = 200;
const REDRAWS_A_SECOND = 1000 / REDRAW_MS;

function useRedraws(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setCount((before) => before + 1), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return count;
}

function Status({ match }: { readonly match: DevMatch }): JSX.Element {
  useRedraws();
  const { tick, table } = match.snapshot;
  const ranking = table.result?.ranking.map(({ place, name }) => `${place}. ${name}`).join(', ');
  return (
    <output aria-label="Status" aria-live="off">
      Tick {tick}
      {table.result && (
        <b>
          {' '}
          Over ({table.result.ending}): {ranking}
        </b>
      )}
    </output>
  );
}

function Figures({ link }: { readonly link: Link }): JSX.Element {
  const redraws = useRedraws();
  const [samples] = useState<Link['bytes'][]>([]);
  const [open, setOpen] = useState(false);
  useEffect(() => void samples.splice(0), [link]);
  useEffect(
    () => void (samples.push({ ...link.bytes }) > REDRAWS_A_SECOND + 1 && samples.shift()),
    [redraws],
  );
  const rate = (way: 'down' | 'up'): number => (samples.at(-1)?.[way] ?? 0) - (samples[0]?.[way] ?? 0);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{link.seat === null ? 'Spectator' : `Player ${link.seat + 1}`}</strong>
        <small>
          {rate('down')} B/s down, {rate('up')} up
        </small>
        View as JSON
      </summary>
      {open && <pre>{JSON.stringify(link.seen.state, null, 1)}</pre>}
    </details>
  );
}

function Controls({ bench }: { readonly bench: Bench }): JSX.Element {
  const choices = bench.choices.value;
  const rules = bench.game.value?.rules;
  const upTo = (most: number): number[] => [...Array(most + 1).keys()];
  const select = (
    label: string,
    name: 'people' | 'bots' | 'level' | 'teams',
    options: readonly number[],
  ): JSX.Element => (
    <label>
      {label}
      <select
        class="field"
        value={choices[name]}
        onChange={({ currentTarget }) =>
          bench.restart({ [name]: Number(currentTarget.value) } as Partial<DevSetup>)
        }
      >
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
  const seats = rules?.seats.max ?? 0;
  return (
    <header>
      <h1>{bench.game.value?.text().title}</h1>
      {select('People', 'people', upTo(Math.min(seats, MAX_PEOPLE)))}
      {select('Bots', 'bots', upTo(Math.max(0, seats - choices.people)))}
      {select('Level', 'level', BOT_LEVELS)}
      {rules?.teams && select('Teams', 'teams', [0, 2])}
      {bench.game.value?.text().settings.map(({ name, label, options }) => (
        <label key={name}>
          {label}
          <select
            class="field"
            value={`${(bench.match.value?.snapshot.table.settings as typeof choices.settings | undefined)?.[name]}`}
            onChange={({ currentTarget }) =>
              bench.restart({
                settings: { ...choices.settings, [name]: options[currentTarget.selectedIndex]?.value },
              })
            }
          >
            {options.map((option) => (
              <option key={option.label} value={`${option.value}`}>
                {option.label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <label>
        Latency
        <input
          type="range"
          max={MAX_LATENCY_MS}
          step={10}
          value={bench.latency.value}
          onInput={({ currentTarget }) => (bench.latency.value = currentTarget.valueAsNumber)}
        />
        <span>{bench.latency.value} ms</span>
      </label>
      <button type="button" class="button" onClick={() => (bench.paused.value = !bench.paused.value)}>
        {bench.paused.value ? 'Play' : 'Pause'}
      </button>
      <button type="button" class="button" onClick={() => bench.step()}>
        Step
      </button>
      <button type="button" class="button primary" onClick={() => bench.restart({ seed: choices.seed + 1 })}>
        New round
      </button>
      {bench.match.value && <Status match={bench.match.value} />}
    </header>
  );
}

function DevPage({ bench }: { readonly bench: Bench }): JSX.Element {
  return (
    <main class="dev">
      <Controls bench={bench} />
      {bench.fault.value && <pre role="alert">{bench.fault.value}</pre>}
      <div>
        {bench.match.value?.links.map((link) => (
          <section key={`${link.seat}`}>
            <Figures link={link} />
            <iframe
              title={link.seat === null ? 'Spectator' : `Player ${link.seat + 1}`}
              data-seat={`${link.seat}`}
              src="./"
            />
          </section>
        ))}
      </div>
      <p class="hint">Click in a player's pane to give it the keyboard.</p>
    </main>
  );
}

export function startDev(root: HTMLElement): void {
  const { bench: host } = parent as { bench?: PaneHost };
  if (host) {
    document.body.classList.add('dev-pane');
    for (const change of ['focus', 'blur'])
      addEventListener(change, () => document.body.toggleAttribute('data-keys', change === 'focus'));
    startPane(root, host);
    return;
  }
  const bench = new Bench();
  Object.assign(window, { bench });
  render(<DevPage bench={bench} />, root);
}
