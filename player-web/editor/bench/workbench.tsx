// The layout that every workspace has: a palette, the map under its tools, and panels above the checks.

import './workbench.css';
import type { ComponentChildren, JSX } from 'preact';

interface WorkbenchProps {
  /** `Panel`s on the left: what can be put on the map. */
  readonly palette: ComponentChildren;
  /** `ToolGroup`s, in a row over the map. */
  readonly tools: ComponentChildren;
  /** A line under the map: a hint, or what is under the pointer. */
  readonly status: ComponentChildren;
  /** `Panel`s on the right. */
  readonly panels: ComponentChildren;
  readonly checks: ComponentChildren;
  /** A `Viewport`. */
  readonly children: ComponentChildren;
}

export function Workbench({ palette, tools, status, panels, checks, children }: WorkbenchProps): JSX.Element {
  return (
    <div class="workbench">
      <div class="workbench-side">{palette}</div>
      <div class="workbench-middle">
        <div class="workbench-tools">{tools}</div>
        {children}
        <div class="workbench-status hint">{status}</div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
      <div class="workbench-side" tabIndex={0}>
        {panels}
        {checks}
      </div>
    </div>
  );
}

interface PanelProps {
  readonly title: string;
  /** At the far end of the title's line. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, aside, children }: PanelProps): JSX.Element {
  return (
    <section class="bench-panel" aria-label={title}>
      <header>
        <h3 class="caption">{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}
