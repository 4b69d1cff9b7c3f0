// All that is laid over the view, as text that stays sharp at any size.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { device } from 'sala/page';
import { canvasOf, gallery } from '../bitmaps.ts';
import type { Bout } from '../bout.ts';
import { Minimap } from '../plan/minimap.tsx';
import { Overhead } from '../plan/overhead.tsx';
import { Beacons } from './beacons.tsx';
import { Feed } from './feed.tsx';
import { FlagNews } from './flag-news.tsx';
import { GripHint } from './grip-hint.tsx';
import { useMoment } from './hooks.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Sensations } from './sensations.tsx';
import { Sights } from './sights.tsx';
import { Tally } from './tally.tsx';
import { Thumbs } from './thumbs.tsx';
import { Arms, Vitals } from './vitals.tsx';
import { WatchBar } from './watch-bar.tsx';
import './hud.css';
import './teams.css';

export function Hud({ bout, leave }: { readonly bout: Bout; leave(): void }): JSX.Element {
  const stone = useMemo(() => `url(${canvasOf(gallery.walls.grey_wall.plain[0]).toDataURL()})`, []);
  // As it is to spectators until their delay has run.
  const deserted = useMoment(bout, ({ state }) => state.players.length === 0) && bout.visit.seat === null;
  const footer = bout.watching.value ? <WatchBar bout={bout} leave={leave} /> : <GripHint bout={bout} />;
  return (
    <div class="raycast-hud" style={{ '--stone': stone }}>
      {bout.director.overhead.value || deserted ? <Overhead bout={bout} /> : <Sensations bout={bout} />}
      {!bout.director.overhead.value && <Beacons bout={bout} />}
      <Sights bout={bout} />
      <Minimap bout={bout} />
      <Tally bout={bout} />
      <Feed bout={bout} />
      <FlagNews bout={bout} />
      <Vitals bout={bout} />
      <Arms bout={bout} />
      {!bout.over.value && footer}
      {device.value === 'touch' && !bout.watching.value && <Thumbs bout={bout} />}
      {bout.scoresShown.value && <Scoreboard bout={bout} />}
    </div>
  );
}
