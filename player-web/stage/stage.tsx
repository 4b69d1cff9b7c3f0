// Hosts one Phaser scene in a canvas that fills its positioned parent. The scene works in canvas pixels,
// must draw in WebGL and in Canvas alike, and gets no input or audio from Phaser: the page has its own.

import Phaser from 'phaser';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { fontsReady } from '#web/theme/fonts.ts';
import { bestRenderer } from './renderer.ts';
import { canvasSize, type StageSize, watchSize } from './size.ts';
import './stage.css';

/** They are read once. To start afresh, give the stage a new key. */
export interface StageProps {
  /** What a screen reader calls the picture. */
  readonly label: string;
  /** Called once the fonts and the size are known, and again if WebGL is lost. */
  createScene(): Phaser.Scene;
  /** Called before the scene is made, and after each change of the canvas. */
  onResize?(size: StageSize): void;
  /** Scales textures without smoothing. */
  readonly pixelArt?: boolean;
}

function boot(
  parent: HTMLElement,
  size: StageSize,
  { createScene, pixelArt = false }: StageProps,
  renderer: number,
): Phaser.Game {
  return new Phaser.Game({
    type: renderer,
    scale: { parent, mode: Phaser.Scale.NONE, expandParent: false, ...canvasSize(size) },
    render: { pixelArt, antialiasGL: false, stencil: false },
    input: false,
    audio: { noAudio: true },
    autoFocus: false,
    banner: false,
    scene: createScene(),
  });
}

function dispose(game: Phaser.Game): void {
  // A browser allows few WebGL contexts, and is slow to collect one that is merely forgotten.
  if (game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer && !game.renderer.gl.isContextLost()) {
    const extension = game.renderer.gl.getExtension('WEBGL_lose_context');
    game.events.once(Phaser.Core.Events.DESTROY, () => queueMicrotask(() => extension?.loseContext()));
  }
  game.destroy(true);
}

function mount(parent: HTMLElement, props: StageProps): () => void {
  let game: Phaser.Game | undefined;
  let latest: StageSize | undefined;

  // A driver that has reset may never give the context back, and the round does not wait.
  function fallBack(): void {
    if (!game || !latest) return;
    dispose(game);
    game = boot(parent, latest, props, Phaser.CANVAS);
  }

  // The event does not bubble.
  parent.addEventListener('webglcontextlost', fallBack, { capture: true, once: true });
  const stopWatching = watchSize(parent, (size) => {
    latest = size;
    const { width, height } = canvasSize(size);
    game?.scale.resize(width, height);
    props.onResize?.(size);
    game ??= boot(parent, size, props, bestRenderer());
  });
  return () => {
    stopWatching();
    parent.removeEventListener('webglcontextlost', fallBack, true);
    if (game) dispose(game);
  };
}

export function Stage(props: StageProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let wanted = true;
    let unmount: (() => void) | undefined;
    void fontsReady().then(() => {
      if (wanted && parent.current) unmount = mount(parent.current, props);
    });
    return () => {
      wanted = false;
      unmount?.();
    };
  }, []);
  return <div ref={parent} class="stage" role="img" aria-label={props.label} />;
}
