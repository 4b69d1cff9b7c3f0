// Chooses how to draw. WebGL that a browser emulates without a graphics card is far slower than Canvas.

import Phaser from 'phaser';

const EMULATORS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

export function bestRenderer(): number {
  // Not every browser that emulates admits to the caveat, so the driver's name is read as well.
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return Phaser.CANVAS;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const driver = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return EMULATORS.test(driver) ? Phaser.CANVAS : Phaser.AUTO;
}
