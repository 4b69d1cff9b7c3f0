// A game's keys, each a button that waits for the key to take its place.

import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isReserved, rebound, type Slot, slotOf } from '#web/input/keymap.ts';
import { keyName } from '#web/input/names.ts';
import type { Scheme } from '#web/input/scheme.ts';
import { CHAT_KEYS } from '../chat/chat-form.tsx';
import { ControlList, ControlRow } from './control-list.tsx';
import { controlsText } from './text.ts';

interface Notice {
  readonly words: string;
  readonly refused?: boolean;
}

function bind(scheme: Scheme, slot: Slot, { code, ctrlKey, altKey, metaKey }: KeyboardEvent): Notice {
  const { reserved, fixed, chat, bound, swapped } = controlsText();
  if (ctrlKey || altKey || metaKey || isReserved(scheme.usualKeys, code))
    return { words: reserved, refused: true };
  if (scheme.fixedLetters?.includes(keyName(code))) return { words: fixed, refused: true };
  if (CHAT_KEYS.everyone.includes(keyName(code))) return { words: chat, refused: true };
  const holder = slotOf(scheme.keys.value, code);
  scheme.keys.value = rebound(scheme.keys.value, slot, code);
  const names = ({ action, index }: Slot): [string, string] => [
    scheme.text().actions[action] ?? action,
    keyName(scheme.keys.value[action]?.[index] ?? ''),
  ];
  const also = holder && holder.action !== slot.action ? ` ${swapped(...names(holder))}` : '';
  return { words: bound(...names(slot)) + also };
}

/** Keeps the press from the page and the dialog, and its release from clicking the focused button. */
function swallow(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
  addEventListener('keyup', (lifted) => lifted.preventDefault(), { capture: true, once: true });
}

export function KeyList({ scheme }: { readonly scheme: Scheme }): JSX.Element {
  const [asked, ask] = useState<Slot>();
  const [notice, tell] = useState<Notice>();
  const words = controlsText();
  const { actions, fixed } = scheme.text();

  function stopAsking(outcome?: Notice): void {
    ask(undefined);
    tell(outcome);
  }

  useLayoutEffect(() => {
    if (!asked) return undefined;
    const slot = asked;
    function answer(event: KeyboardEvent): void {
      swallow(event);
      if (event.repeat) return;
      const outcome = event.code === 'Escape' ? undefined : bind(scheme, slot, event);
      if (outcome?.refused) tell(outcome);
      else stopAsking(outcome);
    }
    addEventListener('keydown', answer, true);
    return () => removeEventListener('keydown', answer, true);
  }, [asked, scheme]);

  function keyButton(slot: Slot, key: string, does: string): JSX.Element {
    const waiting = asked?.action === slot.action && asked.index === slot.index;
    return (
      <button
        type="button"
        class="keycap"
        aria-label={words.change(does, keyName(key))}
        aria-pressed={waiting}
        onClick={() => {
          ask(waiting ? undefined : slot);
          tell(waiting ? undefined : { words: words.asking(does) });
        }}
      >
        {waiting ? words.waiting : keyName(key)}
      </button>
    );
  }

  return (
    <>
      <ControlList controls={fixed}>
        {Object.entries(scheme.keys.value).map(([action, keys]) => {
          const does = actions[action] ?? action;
          const choices = keys.map((key, index) => keyButton({ action, index }, key, does));
          return keys.length > 0 && <ControlRow key={action} does={does} choices={choices} />;
        })}
      </ControlList>
      <footer class="controls-footer">
        <p role="status" class={notice?.refused ? 'problem' : undefined}>
          {notice?.words ?? words.howTo}
        </p>
        <button
          type="button"
          class="button small"
          onClick={() => {
            scheme.keys.value = scheme.usualKeys;
            stopAsking({ words: words.wasReset });
          }}
        >
          <RotateCcw /> {words.reset}
        </button>
      </footer>
    </>
  );
}
