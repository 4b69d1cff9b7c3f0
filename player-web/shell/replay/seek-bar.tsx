// Where a replay stands, with its highlights marked. With the focus, its arrows step a tick at a time.

import './seek-bar.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Playback } from '#common/client/playback.ts';
import { duration } from '#common/protocol/duration.ts';
import type { Recording } from '#common/replay/recording.ts';
import { text } from '#web/shell/records/text.ts';

interface SeekBarProps {
  readonly playback: Playback;
  readonly recording: Recording;
  /** Ticks. */
  readonly marks: readonly number[];
}

export function SeekBar({ playback, recording: { ticks, header }, marks }: SeekBarProps): JSX.Element {
  const { position, positionText } = text().replay;
  const tick = playback.tick.value;
  const [now, whole] = [duration(tick / header.tickRate), duration(ticks / header.tickRate)];
  const notches = useMemo(
    () => (
      <div class="seek-marks">
        {marks.map((mark) => (
          <i key={mark} style={{ left: `${(100 * mark) / ticks}%` }} />
        ))}
      </div>
    ),
    [marks, ticks],
  );
  return (
    <div class="seek-bar">
      <span>{now}</span>
      <div>
        {notches}
        <input
          type="range"
          max={ticks}
          value={tick}
          style={{ '--played': tick / ticks }}
          aria-label={position}
          aria-valuetext={positionText(now, whole)}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
          // A field with the focus keeps every key to itself.
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
          onKeyDown={({ code, repeat }) => code === 'Space' && !repeat && playback.toggle()}
        />
      </div>
      <span>{whole}</span>
    </div>
  );
}
