// Finds a Python that has paho-mqtt. The first on the PATH is often a private one, which does not
// see the system's packages.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

export const hasPaho = (python: string): boolean =>
  spawnSync(python, ['-c', 'import paho.mqtt.client'], { stdio: 'ignore' }).status === 0;

/** The PYTHON variable, or else the first python3 that imports paho. */
export function findPython(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/bin'];
  return process.env.PYTHON || folders.map((folder) => join(folder, 'python3')).find(hasPaho);
}
