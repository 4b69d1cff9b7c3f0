// The arcade's backdrop and top bar, around every screen but play.

import './page.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import icon from '#assets/shell/icon.svg';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { text } from '#web/text/shell.ts';
import { MuteButton } from './buttons.tsx';
import { FullScreenButton } from './full-screen.tsx';
import { LanguageSwitch } from './language-switch.tsx';

interface PageProps {
  /** For the tab, before the product's name. */
  readonly title?: string;
  /** In the top bar, before the mute button. */
  readonly tools?: ComponentChildren;
  readonly class: string;
  readonly children: ComponentChildren;
}

export function useTabTitle(title?: string): void {
  const { product } = text();
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product;
  }, [title, product]);
}

export function Page({ title, tools, class: layout, children }: PageProps): JSX.Element {
  useTabTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div class="page skyline">
      <header class="page-bar">
        <a class="page-logo" href={HOME_HASH}>
          <img src={icon} alt="" />
          {text().product}
        </a>
        {tools}
        <FullScreenButton />
        <LanguageSwitch />
        <MuteButton />
      </header>
      <main class={layout}>{children}</main>
    </div>
  );
}
