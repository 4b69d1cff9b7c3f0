// A screen with one thing to say, and the plainest of its uses.

import './status.css';
import { ArrowLeft, LoaderCircle, type LucideIcon, MapPinOff, RefreshCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { ServerSwitch } from '#web/shell/entry/server-switch.tsx';
import { Page } from '#web/shell/parts/page.tsx';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { text } from '#web/text/shell.ts';

interface StatusProps {
  readonly icon: LucideIcon;
  readonly words: { readonly title: string; readonly text: string };
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

export function Status({ icon: Icon, words, children }: StatusProps): JSX.Element {
  return (
    <div class="status">
      <span class="status-icon">
        <Icon class={Icon === LoaderCircle ? 'spinning' : undefined} />
      </span>
      <h1>{words.title}</h1>
      <p role="status">{words.text}</p>
      <div class="status-actions">{children}</div>
    </div>
  );
}

export function StatusScreen(props: StatusProps): JSX.Element {
  return (
    <Page class="status-screen" title={props.words.title}>
      <Status {...props} />
    </Page>
  );
}

export function HomeLink(): JSX.Element {
  return (
    <a class="button" href={HOME_HASH}>
      <ArrowLeft />
      {text().allGames}
    </a>
  );
}

/** It fades in late, so that the usual short wait shows only the backdrop. */
export function Pending({
  what,
}: {
  readonly what: 'connecting' | 'seating' | 'loading' | 'fetching';
}): JSX.Element {
  return (
    <Page class="status-screen pending">
      <Status icon={LoaderCircle} words={text().status[what]}>
        {what === 'connecting' ? <ServerSwitch /> : <HomeLink />}
      </Status>
    </Page>
  );
}

export function UnknownLink(): JSX.Element {
  return (
    <StatusScreen icon={MapPinOff} words={text().status.unknown}>
      <HomeLink />
    </StatusScreen>
  );
}

export function Broken(): JSX.Element {
  const { broken, reload } = text().status;
  return (
    <StatusScreen icon={RefreshCw} words={broken}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {reload}
      </button>
    </StatusScreen>
  );
}
