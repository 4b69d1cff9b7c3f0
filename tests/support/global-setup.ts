// Vitest's global set-up: builds the `sala` command once, for the tests that run it.

import { bundleServer } from './bundle.ts';

export default async function buildCommand(): Promise<() => void> {
  const { program, remove } = await bundleServer('cli/main.ts');
  process.env.TEST_PROGRAM = program;
  return remove;
}
