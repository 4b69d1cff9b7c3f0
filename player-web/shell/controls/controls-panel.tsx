// A game's controls on each device, beginning with the one in hand. Keys and speeds are changed here.

import { controlsOn } from './controls-summary.tsx';
import './controls.css';
import { Gamepad2, Keyboard, Pointer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEVICES, type Device, device } from '#web/input/device.ts';
import { DialSlider } from '#web/input/dial-slider.tsx';
import type { Scheme } from '#web/input/scheme.ts';
import { inputText } from '#web/input/text.ts';
import { ControlList } from './control-list.tsx';
import { KeyList } from './key-list.tsx';
import { controlsText } from './text.ts';

const ICONS = { keys: Keyboard, touch: Pointer, pad: Gamepad2 };

function DeviceControls({ scheme, shown }: { readonly scheme: Scheme; readonly shown: Device }): JSX.Element {
  if (shown === 'keys') return <KeyList scheme={scheme} />;
  if (shown === 'touch') return <ControlList controls={scheme.text().touch} />;
  const { start, menus, wake } = controlsText();
  const everywhere = [
    { keys: ['Start'], does: start },
    { keys: [`${inputText().pad.Pad}, A, B`], does: menus },
  ];
  return (
    <>
      {device.value !== 'pad' && <p class="hint">{wake}</p>}
      <ControlList controls={[...controlsOn('pad', scheme), ...everywhere]} />
    </>
  );
}

export function ControlsPanel({ scheme }: { readonly scheme: Scheme }): JSX.Element {
  const devices = DEVICES.filter((kind) => kind !== 'pad' || controlsOn('pad', scheme).length > 0);
  const [shown, show] = useState(devices.find((kind) => kind === device.peek()) ?? 'keys');
  return (
    <>
      <div class="controls-bar">
        <fieldset aria-label={controlsText().device}>
          {devices.map((kind) => {
            const Icon = ICONS[kind];
            return (
              <button
                key={kind}
                type="button"
                class="button small"
                aria-pressed={kind === shown}
                onClick={() => show(kind)}
              >
                <Icon /> {controlsText().devices[kind]}
              </button>
            );
          })}
        </fieldset>
        {scheme.adjustments
          .filter((adjustment) => adjustment.devices.includes(shown))
          .map(({ dial, label }) => (
            <DialSlider key={label()} dial={dial} label={label()} />
          ))}
      </div>
      <DeviceControls scheme={scheme} shown={shown} />
    </>
  );
}
