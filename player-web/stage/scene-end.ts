// A scene that restarts is shut down, and one whose stage is removed is destroyed without that.

import Phaser from 'phaser';

/** Calls `release` once, on whichever comes first. */
export function onSceneEnd({ events }: Phaser.Scene, release: () => void): void {
  const { SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
  const end = (): void => {
    events.off(SHUTDOWN, end).off(DESTROY, end);
    release();
  };
  events.on(SHUTDOWN, end).on(DESTROY, end);
}
