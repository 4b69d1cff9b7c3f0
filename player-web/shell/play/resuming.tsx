// Over a round that has outlived its server, or a pause: who is still awaited, and then that it goes on.

import './absences.css';
import { LoaderCircle, Play, PlugZap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Table } from '#common/protocol/view.ts';
import { NameList } from '#web/shell/parts/name-list.tsx';
import { text } from '#web/text/shell.ts';

interface ResumingProps {
  readonly table: Table;
  readonly afterPause: boolean;
}

export function Resuming({ table, afterPause }: ResumingProps): JSX.Element {
  const { play, host } = text();
  const awaited = table.countdown === null ? table.players.filter(({ connected }) => !connected) : [];
  return (
    <div class="absences resuming" role="status">
      <div class="absences-alone">
        {awaited.length > 0 ? <LoaderCircle class="spinning" /> : afterPause ? <Play /> : <PlugZap />}
        <div>
          <h2>{afterPause ? host.resumed : play.serverBack}</h2>
          <p>{awaited.length > 0 ? play.waitingFor(<NameList people={awaited} />) : play.resuming}</p>
        </div>
      </div>
    </div>
  );
}
