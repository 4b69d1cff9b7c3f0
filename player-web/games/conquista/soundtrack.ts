import { speaker } from 'sala/page';
import { SOUNDS } from '#assets/conquista/sounds.ts';
import { sidesIn } from '#common/games/conquista/sides.ts';
import type { Campaign, News } from './campaign.ts';

const DISTANT = 0.22;
/** One horn does for a whole wave of attacks. */
const ALARM_REST_MS = 2500;

type Cue = readonly [sound: keyof typeof SOUNDS, volume: number];

function cueFor(news: News, { side, state }: Campaign): Cue | null {
  const [viewer, { cities }, sideOf] = [side.peek(), state, sidesIn(state)];
  const holds = (city: number): boolean => viewer !== null && cities[city]?.owner === viewer;
  switch (news.type) {
    case 'selected':
      return ['select', 1];
    case 'ordered':
      return news.order.type === 'send' ? ['order', 1] : null;
    case 'refused':
      return ['refusal', 1];
    case 'sent':
      return sideOf(news.seat) !== sideOf(viewer) && holds(news.to) ? ['alarm', 1] : null;
    case 'upgraded':
      return ['upgrade', news.seat === viewer ? 1 : DISTANT];
    case 'reinforced':
      return news.seat === viewer ? ['reinforce', 1] : null;
    case 'repelled':
      return ['clash', news.seat === viewer || holds(news.city) ? 1 : DISTANT];
    case 'captured':
      if (viewer !== null && news.from === viewer) return ['loss', 1];
      return ['capture', news.seat === viewer ? 1 : DISTANT];
    case 'eliminated':
      return ['fall', news.seat === viewer ? 1 : 0.6];
  }
}

/** Returns the way to stop it. */
export function playSoundtrack(campaign: Campaign): () => void {
  const { board } = campaign;
  let alarmedAt = -Infinity;
  return campaign.listen((news) => {
    const cue = cueFor(news, campaign);
    if (!cue) return;
    const [sound, volume] = cue;
    if (sound === 'alarm') {
      if (performance.now() - alarmedAt < ALARM_REST_MS) return;
      alarmedAt = performance.now();
    }
    const city = 'city' in news ? board.cities[news.city] : undefined;
    speaker.play(SOUNDS[sound], { volume, pan: city && board.width > 0 ? city.x / board.width - 0.5 : 0 });
  });
}
