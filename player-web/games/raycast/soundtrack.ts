import { speaker } from 'sala/page';
import { SOUNDS } from '#assets/raycast/sounds.ts';
import type { Bout } from './bout.ts';
import { cueFor, heardFrom } from './cues.ts';

/** Returns the way to stop it. */
export function playSoundtrack(bout: Bout): () => void {
  return bout.listen((news) => {
    const { state, subject, camera } = bout.moment.peek();
    const cue = cueFor(news, state, subject?.seat);
    if (!cue) return;
    // From above the whole castle is heard, faintly, but for its footsteps.
    const overhead = { volume: cue.sound === 'step' ? 0 : 0.25, pan: 0 };
    const { volume, pan } = subject ? heardFrom(camera, cue) : overhead;
    if (volume > 0) speaker.play(SOUNDS[cue.sound], { volume, pan, pitch: 0.97 + 0.06 * Math.random() });
  });
}
