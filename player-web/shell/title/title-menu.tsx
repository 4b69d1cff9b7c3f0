// The title screen's menu, and the choice of an offline opponent. The arrow keys walk both.

import { ArrowLeft, Bot, CircleQuestionMark, Gamepad2, Globe, Keyboard, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { HelpDialog, type HelpTopic } from '#web/shell/help/help.tsx';
import { offlineHash, queueHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { fingerFirst } from '#web/theme/media.ts';

const KEYS = {
  previous: ['ArrowUp', 'ArrowLeft', 'KeyW', 'KeyA'],
  next: ['ArrowDown', 'ArrowRight', 'KeyS', 'KeyD'],
  choose: ['Space'],
  back: ['Escape'],
};

function Menu({ back, children }: { back?(): void; readonly children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const items = (): HTMLElement[] => [
      ...(menu.current?.querySelectorAll<HTMLElement>('a, button:enabled') ?? []),
    ];
    items()[0]?.focus();
    return bindKeys(KEYS, {
      pressed(action): void {
        const all = items();
        const at = all.findIndex((item) => item.matches(':focus'));
        if (action === 'back') back?.();
        else if (action === 'choose') document.querySelector<HTMLElement>(':focus')?.click();
        else all.at(action === 'next' ? (at + 1) % all.length : Math.max(at, 0) - 1)?.focus();
      },
    }).stop;
  }, []);
  return (
    <nav ref={menu} class="title-menu">
      {children}
    </nav>
  );
}

function Opponents({ game, back }: { readonly game: PageGame; back(): void }): JSX.Element {
  const { offline, table } = text();
  // Without a keyboard to share, the bots come first.
  const twoPlayers = (
    <a class="button major" href={offlineHash(game.id)}>
      <Users />
      {offline.twoPlayers}
      <small>{offline.oneKeyboard}</small>
    </a>
  );
  return (
    <Menu back={back}>
      {!fingerFirst.value && twoPlayers}
      <div class="title-row">
        {BOT_LEVELS.map((level) => (
          <a key={level} class="button" href={offlineHash(game.id, level)}>
            <Bot />
            {offline.bot(table.botLevels[level])}
          </a>
        ))}
      </div>
      {fingerFirst.value && twoPlayers}
      <button type="button" class="button" onClick={back}>
        <ArrowLeft />
        {offline.back}
      </button>
    </Menu>
  );
}

export function TitleMenu({ game }: { readonly game: PageGame }): JSX.Element {
  const link = useShell().client.link.value;
  const [choosing, setChoosing] = useState(false);
  const [topic, setTopic] = useState<HelpTopic>();
  const { title, help, status } = text();

  if (choosing) return <Opponents game={game} back={() => setChoosing(false)} />;
  return (
    <>
      <Menu>
        {link === 'offline' || link === 'closed' ? (
          <button key="online" type="button" class="button major" disabled>
            <Globe />
            {title.online}
            <small>{status.offline.title}</small>
          </button>
        ) : (
          <a key="online" class="button major" href={queueHash(game.id)}>
            <Globe />
            {title.online}
            <small>{title.onlineNote}</small>
          </a>
        )}
        <button key="offline" type="button" class="button major" onClick={() => setChoosing(true)}>
          <Gamepad2 />
          {title.offline}
          <small>{title.offlineNote}</small>
        </button>
        <div class="title-row">
          <button type="button" class="button" onClick={() => setTopic('title')}>
            <CircleQuestionMark />
            {help.title}
          </button>
          <button type="button" class="button" onClick={() => setTopic('controls')}>
            <Keyboard />
            {help.controls}
          </button>
        </div>
      </Menu>
      {topic && <HelpDialog game={game} first={topic} onClose={() => setTopic(undefined)} />}
    </>
  );
}
