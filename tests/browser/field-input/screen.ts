// A screen whose frames, and the page's clock with them, come when a test says, however fast the machine is.

import type { Page } from '@playwright/test';
import mqttPacket from 'mqtt-packet';

interface Driven {
  drawFrames(hertz: number, count: number): void;
}

/** Runs in the page. Until the first `drawFrames`, frames and time are the browser's own. */
function takeOverFrames(): void {
  const real = { frame: requestAnimationFrame.bind(window), now: performance.now.bind(performance) };
  const waiting = new Map<number, FrameRequestCallback>();
  let time: number | undefined;
  function draw(id: number, at: number): void {
    const callback = waiting.get(id);
    waiting.delete(id);
    callback?.(at);
  }
  performance.now = () => time ?? real.now();
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id: number = real.frame((at) => time === undefined && draw(id, at));
    waiting.set(id, callback);
    return id;
  };
  (window as unknown as Driven).drawFrames = (hertz, count) => {
    for (let frame = 0; frame < count; frame++) {
      time = performance.now() + 1000 / hertz;
      for (const id of [...waiting.keys()]) draw(id, time);
    }
  };
}

export class Screen {
  /** What the page has published, but for its pings, which go by a worker's timer. */
  messages = 0;
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  /** Call it before the page is opened. */
  static async attach(page: Page): Promise<Screen> {
    const screen = new Screen(page);
    await page.addInitScript(takeOverFrames);
    page.on('websocket', (socket) => {
      const parser = mqttPacket.parser().on('packet', (packet) => {
        if (packet.cmd === 'publish' && !packet.payload.includes('"type":"ping"')) screen.messages++;
      });
      socket.on('framesent', ({ payload }) => parser.parse(Buffer.from(payload)));
    });
    return screen;
  }

  async run(hertz: number, seconds: number): Promise<void> {
    await this.#page.evaluate(({ hertz, count }) => (window as unknown as Driven).drawFrames(hertz, count), {
      hertz,
      count: Math.round(hertz * seconds),
    });
  }
}
