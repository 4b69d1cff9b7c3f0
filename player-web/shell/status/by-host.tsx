// What a player is told of the host's decisions.

import { useFleeting } from '#web/hud/use-fleeting.ts';
import { NotYouButton } from '../entry/not-you.tsx';
import '#web/shell/parts/toast.css';
import { Ban, DoorClosed, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { HomeLink, StatusScreen } from './status-screen.tsx';

const NOTICE_MS = 8000;

export function Removed(): JSX.Element {
  return (
    <StatusScreen icon={DoorClosed} words={text().host.removed}>
      <NotYouButton />
    </StatusScreen>
  );
}

export function NotOffered(): JSX.Element {
  return (
    <StatusScreen icon={Ban} words={text().status.notOffered}>
      <HomeLink />
    </StatusScreen>
  );
}

export function RenameNotice(): JSX.Element | null {
  const renamed = useFleeting(useShell().client.host.renamed.value, NOTICE_MS);
  if (!renamed) return null;
  return (
    <p class="toast" role="status">
      <Pencil />
      <span>{text().host.renamed(<bdi>{renamed.name}</bdi>)}</span>
    </p>
  );
}
