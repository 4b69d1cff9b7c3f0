// Finds a Python that has a package. The first on the PATH is often a private one, which does not
// see the system's packages.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where `npm run test:long` installs Gymnasium, which Debian does not have. */
export const GYMNASIUM_PREFIX = fileURLToPath(
  new URL('../../node_modules/.cache/gymnasium', import.meta.url),
);

const imports = (python: string, module: string): boolean =>
  spawnSync(python, ['-c', `import ${module}`], { stdio: 'ignore' }).status === 0;

export const hasPaho = (python: string): boolean => imports(python, 'paho.mqtt.client');

function pythons(): string[] {
  return [...(process.env.PATH ?? '').split(delimiter), '/usr/bin'].map((folder) => join(folder, 'python3'));
}

/** The PYTHON variable, or else the first python3 that imports paho. */
export function findPython(): string | undefined {
  return process.env.PYTHON || pythons().find(hasPaho);
}

export function findGymnasium(): string | undefined {
  const all = [process.env.PYTHON ?? '', join(GYMNASIUM_PREFIX, 'bin/python'), ...pythons()];
  return all.filter(Boolean).find((python) => imports(python, 'gymnasium'));
}
