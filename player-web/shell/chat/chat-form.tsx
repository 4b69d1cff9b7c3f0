// Where a line is written.

import { SendHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '#common/protocol/limits.ts';
import { TeamMark } from '#web/hud/team-mark.tsx';
import { bindKeys } from '#web/input/keyboard.ts';
import { screenText } from '#web/shell/parts/screen-text.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { refusalText, text } from '#web/text/shell.ts';
import { teamText } from '#web/text/teams.ts';
import { fingerFirst } from '#web/theme/media.ts';

export const CHAT_KEYS = { everyone: ['T'], team: ['Shift+T'] };
const COUNTER_FROM = MAX_CHAT_LENGTH - 100;

/** T writes to everyone, and Shift+T to the team. */
export function useChatKeys(enter: () => void): void {
  const { composer } = useShell();
  function pressed(audience: 'everyone' | 'team'): void {
    // A line that was begun for the team is not sent to everyone for want of a Shift.
    if (audience === 'team' || composer.draft.peek() === '') composer.toTeam.value = audience === 'team';
    enter();
  }
  useLayoutEffect(() => bindKeys(CHAT_KEYS, { pressed }).stop, []);
}

interface ChatFormProps {
  /** On Enter, without waiting for the room: the next key may be meant for the game. */
  done?(): void;
  /** The field is to be shown and given the focus: a line came back, or was being typed on the screen before. */
  enter(): void;
}

export function ChatForm({ done, enter }: ChatFormProps): JSX.Element {
  const { client, composer } = useShell();
  const [draft, refusal] = [composer.draft.value, composer.refusal.value];
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Once the whole screen is there, and the last one has gone.
    queueMicrotask(() => composer.adopt() && enter());
    return () => composer.orphan(field.current);
  }, []);
  const problemId = useId();
  const { chat } = text();
  const visit = client.visit.value;
  const team = visit?.table.value.players.find(({ seat }) => seat === visit.seat)?.team ?? null;
  const toTeam = team !== null && composer.toTeam.value;
  if (visit?.seat === null) return <p class="hint">{chat.readOnly}</p>;
  if (client.host.muted.value) {
    return (
      <p class="hint" role="status">
        {text().host.muted}
      </p>
    );
  }

  // The room counts characters, where `maxLength` would count an emoji twice.
  const length = [...draft.trim()].length;
  const tooLong = length > MAX_CHAT_LENGTH;
  const refused = refusal && (refusal.code === 'rate_limited' ? chat.tooFast : refusalText(refusal));

  const placeholder = fingerFirst.value ? screenText().touch.saySomething : chat.placeholder;

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (tooLong) return;
    done?.();
    if (await composer.send(toTeam)) enter();
  }

  return (
    <form class="chat-form" onSubmit={send} data-teams={team !== null}>
      {team !== null && (
        <button
          type="button"
          class="button icon-only chat-audience"
          aria-label={teamText().chat.toTeam}
          title={teamText().chat.toTeam}
          aria-pressed={toTeam}
          onClick={() => {
            composer.toTeam.value = !toTeam;
            field.current?.focus();
          }}
        >
          <TeamMark team={team} />
        </button>
      )}
      <input
        ref={field}
        class="field"
        dir="auto"
        autocomplete="off"
        enterKeyHint="send"
        aria-label={chat.message}
        aria-invalid={tooLong}
        aria-describedby={problemId}
        placeholder={toTeam ? teamText().chat.placeholder : placeholder}
        value={draft}
        onInput={(event) => {
          composer.draft.value = event.currentTarget.value;
        }}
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
