// A replay's buttons and keys. The arrows and the left hand's letters are the games', for whom to follow.

import { shownName } from '../parts/shown-name.ts';
import './controls.css';
import {
  Download,
  FastForward,
  type LucideIcon,
  Minus,
  Pause,
  Play,
  Plus,
  Rewind,
  RotateCcw,
  SkipForward,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Playback } from '#common/client/playback.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { text } from '#web/shell/records/text.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { language } from '#web/text/catalogue.ts';
import type { LoadedReplay } from './load.ts';
import { SeekBar } from './seek-bar.tsx';

const SKIP_SECONDS = 5;
/** A highlight is shown from this long before it. */
const LEAD_SECONDS = 3;

const KEYS = {
  toggle: ['Space', 'K'],
  back: ['J'],
  forward: ['L'],
  highlight: ['N'],
  tickBack: ['U'],
  tickForward: ['O'],
  slower: ['Comma', 'NumpadSubtract'],
  faster: ['Period', 'NumpadAdd'],
};
type Action = keyof typeof KEYS;
const CAPS: Readonly<Record<Action, string>> = {
  toggle: 'K',
  back: 'J',
  forward: 'L',
  highlight: 'N',
  tickBack: 'U',
  tickForward: 'O',
  slower: ',',
  faster: '.',
};

interface ControlsProps {
  readonly playback: Playback;
  readonly replay: LoadedReplay;
  readonly screens: Screens;
}

function actionsOf(playback: Playback, cues: readonly number[]): Record<Action, () => void> {
  return {
    toggle: () => playback.toggle(),
    back: () => playback.skip(-SKIP_SECONDS),
    forward: () => playback.skip(SKIP_SECONDS),
    highlight(): void {
      const next = cues.find((tick) => tick > playback.tick.peek()) ?? cues[0];
      if (next !== undefined) playback.seek(next);
    },
    tickBack: () => playback.step(-1),
    tickForward: () => playback.step(1),
    slower: () => playback.shift(-1),
    faster: () => playback.shift(1),
  };
}

function DownloadButton({ replay: { file, recording } }: Pick<ControlsProps, 'replay'>): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const { download } = text();
  return (
    <a
      class="button icon-only"
      href={url}
      download={`${recording.header.id}${REPLAY_ENDING}`}
      aria-label={download}
      title={download}
    >
      <Download />
    </a>
  );
}

/** For a round that hid something. */
function EyesPicker({ playback, replay, screens: { sight } }: ControlsProps): JSX.Element | null {
  const { players, settings } = playback.visit.table.value;
  const { eyes, everything, seenBy } = text().replay;
  if (!sight?.hides(settings)) return null;
  const names = new Map(
    [...replay.recording.header.players, ...players].map(({ seat, name }) => [seat, name]),
  );
  return (
    <select
      class="field replay-eyes"
      aria-label={eyes}
      value={playback.eyes.value ?? ''}
      onChange={({ currentTarget: { value } }) => playback.seeAs(value === '' ? null : Number(value), sight)}
    >
      <option value="">{everything}</option>
      {[...names].map(([seat, name]) => (
        <option key={seat} value={seat}>
          {seenBy(shownName({ name }))}
        </option>
      ))}
    </select>
  );
}

export function Controls({ playback, replay, screens }: ControlsProps): JSX.Element {
  const { recording } = replay;
  const labels = text().replay;
  const marks = useMemo(
    () => [
      ...new Set(recording.events.flatMap(({ tick, event }) => (screens.isHighlight?.(event) ? tick : []))),
    ],
    [recording, screens],
  );
  const actions = useMemo(
    () =>
      actionsOf(
        playback,
        marks.map((tick) => tick - LEAD_SECONDS * recording.header.tickRate),
      ),
    [playback, marks, recording],
  );
  useEffect(() => bindKeys(KEYS, { pressed: (action) => actions[action]() }).stop, [actions]);

  function button(action: Action, Icon: LucideIcon, label: string): JSX.Element {
    return (
      <button
        type="button"
        class={action === 'toggle' ? 'button icon-only primary' : 'button icon-only'}
        aria-label={label}
        aria-keyshortcuts={CAPS[action]}
        title={`${label} ( ${CAPS[action]} )`}
        onClick={actions[action]}
      >
        <Icon />
      </button>
    );
  }

  function mainButton(): JSX.Element {
    if (playback.ended.value) return button('toggle', RotateCcw, labels.again);
    return playback.paused.value
      ? button('toggle', Play, labels.play)
      : button('toggle', Pause, labels.pause);
  }

  return (
    <section class="replay-controls" aria-label={labels.controls}>
      <div>
        {mainButton()}
        {button('back', Rewind, labels.back(SKIP_SECONDS))}
        {button('forward', FastForward, labels.forward(SKIP_SECONDS))}
        {recording.header.turns && button('tickBack', StepBack, labels.tickBack)}
        {recording.header.turns && button('tickForward', StepForward, labels.tickForward)}
        {marks.length > 0 && button('highlight', SkipForward, labels.nextHighlight)}
      </div>
      <SeekBar playback={playback} recording={recording} marks={marks} />
      <div>
        {button('slower', Minus, labels.slower)}
        <output aria-label={labels.speed}>{playback.speed.value.toLocaleString(language.value)}×</output>
        {button('faster', Plus, labels.faster)}
        <EyesPicker playback={playback} replay={replay} screens={screens} />
        <DownloadButton replay={replay} />
      </div>
    </section>
  );
}
