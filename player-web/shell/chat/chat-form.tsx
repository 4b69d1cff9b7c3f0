// Where a line is written. It leaves the field only once the room has taken it.

import { SendHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { refusalText, text } from '#web/text/shell.ts';

export const CHAT_KEYS = { chat: ['KeyT'] };
const COUNTER_FROM = MAX_CHAT_LENGTH - 100;

/** `done` is called when a line has been taken, or Enter is pressed on none. */
export function ChatForm({ done }: { done?(): void }): JSX.Element {
  const { client } = useShell();
  const [draft, setDraft] = useState('');
  const [refusal, setRefusal] = useState<Refusal>();
  const sending = useRef(false);
  const problemId = useId();
  const { chat } = text();
  if (client.visit.value?.seat === null) return <p class="hint">{chat.readOnly}</p>;

  // The room counts characters, where `maxLength` would count an emoji twice.
  const length = [...draft.trim()].length;
  const tooLong = length > MAX_CHAT_LENGTH;
  const refused = refusal && (refusal.code === 'rate_limited' ? chat.tooFast : refusalText(refusal));

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (tooLong || sending.current) return;
    sending.current = true;
    const answer = length === 0 ? undefined : await client.chat.say(draft);
    sending.current = false;
    setRefusal(answer);
    if (answer) return;
    // More may have been typed while the line was on its way.
    setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
    done?.();
  }

  return (
    <form class="chat-form" onSubmit={send}>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        enterKeyHint="send"
        aria-label={chat.message}
        aria-invalid={tooLong}
        aria-describedby={problemId}
        placeholder={chat.placeholder}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <button type="submit" class="button icon-only" aria-label={chat.send} title={chat.send}>
        <SendHorizontal />
      </button>
      {(tooLong || refused) && (
        <p id={problemId} class="problem" role="alert">
          {tooLong ? chat.tooLong : refused}
        </p>
      )}
      {length >= COUNTER_FROM && (
        <p class="chat-counter hint">
          {length}/{MAX_CHAT_LENGTH}
        </p>
      )}
    </form>
  );
}
