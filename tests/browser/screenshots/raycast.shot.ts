import { setTimeout } from 'node:timers/promises';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { distanceBetween } from '#common/games/raycast/sight.ts';
import type { Point } from '#common/games/raycast/walk.ts';
import { turnBetween } from '#common/netcode/blend.ts';
import { TablePage } from '../pages/table.ts';
import { Guard } from '../raycast/guard.ts';
import { angleTo, hasVista, nextStep, opponentsInSight } from '../raycast/hunt.ts';
import { Onlooker } from '../raycast/onlooker.ts';
import { expect, test } from '../support/fixtures.ts';

const BOTS = 11;
/** Cells: near enough to fill the picture, and far enough to be seen whole. */
const POSING = { nearest: 1.6, furthest: 3.4 };

test('Fortaleza', async ({ sala, newPlayer }) => {
  const onlooker = new Onlooker(sala.mqttPort);
  const page = await newPlayer();
  const table = await TablePage.sit(page, 'Ana', '#/raycast');
  await table.forceSettings(sala, { settings: { lives: 'unlimited', delay: 0 } });
  for (let bots = 0; bots < BOTS; bots++) await table.addBot('Easy');
  await table.pressSpace();
  await table.expectPhase('playing');
  const map: RaycastMap = await (await fetch(`${sala.url}api/maps/raycast/keep`)).json();
  const ana = new Guard(table, 'Ana', onlooker);
  const press = (key: string, down: boolean): Promise<void> => page.keyboard[down ? 'down' : 'up'](key);
  await ana.captureMouse();

  /** Returns how far off she was. A new life may spoil the turn, so it is not insisted on. */
  async function turnTo(place: Point): Promise<number> {
    const { avatar } = ana;
    const off = turnBetween(avatar.angle, angleTo(avatar, place));
    if (Math.abs(off) < 3) return Math.abs(off);
    await ana.turn(off);
    for (let waits = 0; waits < 20 && ana.avatar.angle === avatar.angle; waits++) await setTimeout(20);
    return Math.abs(off);
  }

  /** Stops the picture at a frame in which she has an opponent in her sights, if one comes soon. */
  function freezeOnTarget(): Promise<boolean> {
    return page.evaluate(async () => {
      for (const end = performance.now() + 250; performance.now() < end; ) {
        await new Promise(requestAnimationFrame);
        const wanted = ['.raycast-target', '.raycast-hit', '.raycast-feed p'];
        if (document.querySelector('.raycast-veil') || !wanted.every((part) => document.querySelector(part)))
          continue;
        for (const animation of document.getAnimations()) animation.finish();
        window.requestAnimationFrame = () => 0;
        return true;
      }
      return false;
    });
  }

  for (let frozen = false; !frozen; await setTimeout(20)) {
    const { avatar } = ana;
    const state = onlooker.latest?.state;
    if (!state || avatar.status !== 'alive') continue;
    const armed = avatar.weapon.endsWith('_gun');
    const [foe] = armed ? opponentsInSight(map, state, avatar) : [];
    const away = foe ? distanceBetween(avatar, foe) : Number.POSITIVE_INFINITY;
    const guns = state.items.filter(({ kind }) =>
      avatar.bullets > 0 ? kind.endsWith('_gun') : kind === 'bullets',
    );
    const opponents = state.players.filter(({ seat, status }) => seat !== avatar.seat && status === 'alive');
    const goal = away < 6 ? foe : nextStep(map, avatar, armed || guns.length === 0 ? opponents : guns);
    const off = goal ? await turnTo(goal) : 0;
    const posing = away > POSING.nearest && away < POSING.furthest;
    await press('KeyW', off < 50 && away > POSING.furthest - 0.5);
    await press('KeyE', !foe && away > POSING.furthest);
    await press('Space', away < POSING.furthest + 0.5);
    frozen = posing && hasVista(map, state, ana.avatar) && avatar.health > 40 && (await freezeOnTarget());
  }
  await expect(ana.hint).toBeHidden();
  await page.screenshot({ path: 'docs/images/fortaleza.jpg', quality: 88 });
  onlooker.stop();
});
