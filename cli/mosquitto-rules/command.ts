// `sala mosquitto-rules`: prints Mosquitto's access rules for the Salas that share it.

import { Command } from 'commander';
import { mosquittoRules } from '#broker/outside/mosquitto-rules.ts';
import { parsePrefix } from '../broker-flag.ts';

export function mosquittoRulesCommand(): Command {
  return new Command('mosquitto-rules')
    .description("print the access rules for Mosquitto's dynamic-security plugin")
    .argument(
      '[prefixes...]',
      'each --topic-prefix in use, beside a Sala with none',
      (value, earlier: string[] = []) => [...earlier, parsePrefix(value)],
    )
    .action((prefixes: string[]) => console.log(mosquittoRules(['', ...prefixes])));
}
