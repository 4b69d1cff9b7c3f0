// A client that subscribes to everything and reads nothing, over each listener in turn.

import { Wire } from '#cli/load/wire.ts';
import { pass, type Scene } from './scene.ts';

export async function stall(scene: Scene): Promise<void> {
  for (let turn = 0; await pass(scene, 1000); turn++) {
    const wire = await Wire.connect(turn % 2 ? scene.webSocketUrl : scene.mqttUrl).catch(() => undefined);
    if (!wire) continue;
    wire.subscribe('#');
    wire.stopReading();
    // Only a write that fails can tell it that it has been dropped.
    while (wire.open && (await pass(scene, 500))) wire.send({ cmd: 'pingreq' });
    if (!wire.open) scene.tally.count('stalled reader: dropped');
    wire.destroy();
  }
}
