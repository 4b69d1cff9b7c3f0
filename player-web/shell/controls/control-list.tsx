// Rows of what to press, and what that does.

import { type ComponentChildren, Fragment, type JSX } from 'preact';
import type { Control } from '#web/input/scheme.ts';
import { text } from '#web/text/shell.ts';

export function ControlRow({
  does,
  choices,
}: {
  readonly does: string;
  readonly choices: readonly ComponentChildren[];
}): JSX.Element {
  return (
    <div>
      <dt>
        {choices.map((choice, index) => (
          <Fragment key={index}>
            {index > 0 && <span class="hint">{text().help.or}</span>}
            {choice}
          </Fragment>
        ))}
      </dt>
      <dd>{does}</dd>
    </div>
  );
}

/** The children are rows that come first. */
export function ControlList({
  controls,
  children,
}: {
  readonly controls: readonly Control[];
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <dl class="control-list">
      {children}
      {controls.map(({ keys, does }) => (
        <ControlRow
          key={does}
          does={does}
          choices={keys.map((key) => (
            <kbd key={key} class="keycap">
              {key}
            </kbd>
          ))}
        />
      ))}
    </dl>
  );
}
