// Downloads a round's replay. A plain link cannot send the password, so with one the page fetches the file.

import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { fetchReplay } from '#web/shell/replay/fetch.ts';
import { password } from '#web/shell/state/password.ts';
import { replayHash } from '#web/shell/state/records-route.ts';
import { saveFile } from '#web/storage/save-file.ts';
import { text } from './text.ts';

async function save(id: string): Promise<void> {
  const file = await fetchReplay(id);
  // The replay's own screen says what is wrong.
  if (typeof file === 'string') return location.assign(replayHash(id));
  saveFile(id + REPLAY_ENDING, file);
}

export function DownloadLink({ id }: { readonly id: string }): JSX.Element {
  const { download } = text();
  function click(event: Event): void {
    if (!password.offer.peek().password) return;
    event.preventDefault();
    void save(id);
  }
  return (
    <a
      class="button small icon-only"
      href={`api/replays/${id}`}
      download
      aria-label={download}
      title={download}
      onClick={click}
    >
      <Download />
    </a>
  );
}
