// A game's controls on the device in hand, only to be read.

import './controls.css';
import type { JSX } from 'preact';
import { type Device, device } from '#web/input/device.ts';
import { keyName, padName } from '#web/input/names.ts';
import type { Control, Scheme } from '#web/input/scheme.ts';
import { ControlList } from './control-list.tsx';

export function controlsOn(kind: Device, { actions, keys, text }: Scheme): readonly Control[] {
  if (kind === 'touch') return text().touch;
  const bound = Object.entries(actions).flatMap(([action, { pad }]) => {
    const names = kind === 'pad' ? pad?.map(padName) : keys.value[action]?.map(keyName);
    return names?.length ? { keys: names, does: text().actions[action] ?? action } : [];
  });
  return kind === 'pad' ? bound : [...bound, ...text().fixed];
}

export function ControlsSummary({ scheme }: { readonly scheme: Scheme }): JSX.Element {
  return <ControlList controls={controlsOn(device.value, scheme)} />;
}
