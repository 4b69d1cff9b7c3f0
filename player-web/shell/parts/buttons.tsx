// The buttons that several screens share.

import { LogOut, type LucideIcon, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { speaker } from '#web/audio/speaker.ts';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { text } from '#web/text/shell.ts';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-only"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}

export function MuteButton(): JSX.Element {
  const muted = speaker.muted.value;
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={text().mute}
      pressed={muted}
      onClick={() => speaker.toggleMute()}
    />
  );
}

export function LeaveButton({
  compact = false,
  to = HOME_HASH,
}: {
  readonly compact?: boolean;
  readonly to?: string;
}): JSX.Element {
  const leave = (): void => location.assign(to);
  if (compact) return <IconButton icon={LogOut} label={text().leave} onClick={leave} />;
  return (
    <button type="button" class="button" onClick={leave}>
      <LogOut />
      {text().leave}
    </button>
  );
}
