// The map's name. It is always one that a file can hold, whatever is half typed here.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_MAP_NAME_LENGTH } from '#common/maps/limits.ts';
import { tidyName } from '#common/maps/write.ts';
import type { Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';

interface NameFieldProps {
  readonly sheet: Sheet;
  readonly autofocus?: boolean;
}

export function NameField({ sheet: { document }, autofocus }: NameFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const map = document.settled.value;

  function rename(value: string): void {
    const name = tidyName(value.trim() || text().untitled);
    setTyped(value);
    if (name !== map.name) document.apply(() => text().bar.renaming, { ...map, name }, 'name');
  }

  return (
    <input
      class="field editor-name"
      aria-label={text().bar.name}
      dir="auto"
      autofocus={autofocus}
      maxLength={MAX_MAP_NAME_LENGTH}
      value={typed ?? map.name}
      onFocus={(event) => map.name === text().untitled && event.currentTarget.select()}
      onInput={(event) => rename(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && !event.currentTarget.form && event.currentTarget.blur()}
      onBlur={() => setTyped(undefined)}
    />
  );
}
