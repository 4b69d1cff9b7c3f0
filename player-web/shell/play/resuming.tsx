// Over a round that has outlived its server: who is still awaited, and then that it goes on.

import './absences.css';
import { LoaderCircle, PlugZap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Table } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';

export function Resuming({ table }: { readonly table: Table }): JSX.Element {
  const { play } = text();
  const awaited = table.countdown === null ? table.players.filter(({ connected }) => !connected) : [];
  const names = awaited.map(({ seat, name }, index) => [index > 0 && ', ', <bdi key={seat}>{name}</bdi>]);
  return (
    <div class="absences resuming" role="status">
      <div class="absences-alone">
        {awaited.length > 0 ? <LoaderCircle class="spinning" /> : <PlugZap />}
        <div>
          <h2>{play.serverBack}</h2>
          <p>{awaited.length > 0 ? play.waitingFor(names) : play.resuming}</p>
        </div>
      </div>
    </div>
  );
}
