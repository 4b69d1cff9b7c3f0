// A round on the screen: the battlefield, and the HUD over it.

import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Playfield, type PlayProps, Stage, useMusic } from 'sala/page';
import { MUSIC } from '#assets/conquista/music.ts';
import { Campaign } from './campaign.ts';
import { TimeLeft } from './hud/clock.tsx';
import { Footer } from './hud/footer.tsx';
import { Notices } from './hud/notices.tsx';
import { StrengthBar } from './hud/strength-bar.tsx';
import { AimTag, NoteTags, StartTag } from './hud/tags.tsx';
import { bindControls } from './orders/controls.ts';
import { BattlefieldScene } from './scene/scene.ts';
import { playSoundtrack } from './soundtrack.ts';
import { text } from './text.ts';
import type { ConquistaPageTypes } from './types.ts';
import './hud/hud.css';

function Round({ visit, now, leave }: PlayProps<ConquistaPageTypes>): JSX.Element {
  const campaign = useMemo(() => new Campaign(visit, now), [visit]);
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => campaign.start(), [campaign]);
  useEffect(() => playSoundtrack(campaign), [campaign]);
  useMusic(visit, MUSIC, 0.8);
  useEffect(() => (field.current ? bindControls(field.current, campaign) : undefined), [campaign]);

  return (
    <Playfield name="conquista" steered={visit.seat !== null}>
      <div ref={field} class="conquista-field">
        <Stage
          label={text().battlefield}
          createScene={() => new BattlefieldScene(campaign)}
          onResize={(size) => {
            campaign.size.value = size;
          }}
        />
      </div>
      <StartTag campaign={campaign} />
      <AimTag campaign={campaign} />
      <NoteTags campaign={campaign} />
      <div class="conquista-top">
        <TimeLeft visit={visit} />
        <StrengthBar campaign={campaign} />
      </div>
      <Notices campaign={campaign} />
      <Footer campaign={campaign} leave={leave} />
    </Playfield>
  );
}

/** It starts afresh only for another visit or another map, since the land takes a while to paint. */
export function Play(props: PlayProps<ConquistaPageTypes>): JSX.Element {
  const { visit } = props;
  const cities = useMemo(() => {
    const map = computed(() => visit.snapshot.value.map);
    return computed(() => JSON.stringify(map.value.cities));
  }, [visit]).value;
  const key = useMemo(() => Symbol(), [visit, cities]);
  return <Round key={key} {...props} />;
}
