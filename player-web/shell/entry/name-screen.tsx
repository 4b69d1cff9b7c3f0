// The door of the arcade: asks for a name, or for the code of someone who has been here.

import { KeyRound, Pencil } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CODE_HASH, HOME_HASH } from '../state/route.ts';
import { CodeForm } from './code-form.tsx';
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
          autocomplete="off"
          spellcheck={false}
          aria-invalid={refusal !== null}
          aria-describedby="name-problem"
          value={identity.draft.value}
          onInput={(event) => {
            identity.draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="button primary" aria-busy={identity.asking.value}>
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

function Entrance({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { entry, product } = text();
  return (
    <Page class="entry">
      <Cabinet />
      <div class="entry-desk">
        <h1 class="entry-sign">{product}</h1>
        <p class="entry-pitch">
          <strong>{entry.slogan}</strong> {entry.pitch}
        </p>
        {children}
        <ServerSwitch />
      </div>
    </Page>
  );
}

export function NameScreen(): JSX.Element {
  const { client, identity } = useShell();
  const [byCode, setByCode] = useState(false);
  const { entry } = text();
  const onlyListed = client.host.barred.value === 'not_listed';
  const notices: Readonly<Record<string, string>> = entry.notices;
  const notice = onlyListed ? text().refusals.not_listed : notices[identity.notice.value ?? ''];
  return (
    <Entrance>
      {notice && (
        <p class="notice" role="status">
          {notice}
        </p>
      )}
      {byCode || onlyListed ? <CodeForm /> : <NameForm />}
      {!onlyListed && (
        <button type="button" class="button small entry-other" onClick={() => setByCode(!byCode)}>
          {byCode ? <Pencil /> : <KeyRound />}
          {byCode ? entry.useName : entry.haveCode}
        </button>
      )}
    </Entrance>
  );
}

/** Where a card's QR code leads. A browser that is someone already is asked first. */
export function CodeLink({ code }: { readonly code: string | undefined }): JSX.Element {
  const { client, identity } = useShell();
  // The address bar may be seen by others, and is kept in the browser's history.
  useLayoutEffect(() => history.replaceState(null, '', CODE_HASH), []);
  const [nobody] = useState(() => client.name.peek() === null && !identity.asking.peek());
  return (
    <Entrance>
      <CodeForm given={code} atOnce={nobody} done={() => location.replace(HOME_HASH)} />
      <a class="button small entry-other" href={HOME_HASH}>
        {text().cancel}
      </a>
    </Entrance>
  );
}
