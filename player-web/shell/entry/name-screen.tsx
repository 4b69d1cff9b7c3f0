// The door of the arcade: asks for a name.

import './entry.css';
import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import cabinet from '#assets/shell/cabinet.svg';
import { pageGames } from '#web/games/index.ts';
import { Page } from '#web/shell/parts/page.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { gameOf } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { refusalText, text } from '#web/text/shell.ts';
import { ServerSwitch } from './server-switch.tsx';

/** It shows the game that the link leads to. */
function Cabinet(): JSX.Element {
  const route = useShell().navigation.route.value;
  const game = findGame(gameOf(route)) ?? pageGames[0];
  return (
    <div class="cabinet" aria-hidden="true">
      <img src={cabinet} alt="" />
      <img class="cabinet-screen" src={game?.keyArt} alt="" />
      <span class="cabinet-marquee">{game?.text().title}</span>
    </div>
  );
}

function NameForm(): JSX.Element {
  const { client, identity } = useShell();
  const { entry, cancel } = text();
  const field = useRef<HTMLInputElement>(null);
  const refusal = identity.refusal.value;
  const held = client.name.value;

  useEffect(() => {
    field.current?.focus();
    if (refusal) field.current?.select();
  }, [refusal]);

  return (
    <form
      class="entry-form"
      onSubmit={(event) => {
        event.preventDefault();
        identity.submit();
      }}
    >
      <label class="caption" for="name">
        {entry.name}
      </label>
      <div class="entry-row">
        <input
          id="name"
          ref={field}
          class="field"
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          aria-invalid={refusal !== null}
          aria-describedby="name-problem"
          value={identity.draft.value}
          onInput={(event) => {
            identity.draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="button primary" aria-busy={identity.asked.value !== null}>
          {entry.enter}
          <ArrowRight />
        </button>
        {held !== null && (
          <button type="button" class="button" onClick={() => identity.keep(held)}>
            {cancel}
          </button>
        )}
      </div>
      <p id="name-problem" class="problem" role="alert">
        {refusal && (refusal.code === 'bad_message' ? entry.badName : refusalText(refusal))}
      </p>
    </form>
  );
}

export function NameScreen(): JSX.Element {
  const { entry, product } = text();
  return (
    <Page class="entry">
      <Cabinet />
      <div class="entry-desk">
        <h1 class="entry-sign">{product}</h1>
        <p class="entry-pitch">
          <strong>{entry.slogan}</strong> {entry.pitch}
        </p>
        <NameForm />
        <ServerSwitch />
      </div>
    </Page>
  );
}
