import { startTestBroker } from '#broker/testing/test-broker.ts';
import { COMMAND } from './case.ts';
import { conformance } from './suite.ts';

conformance(
  async () => {
    const { ports, bus, commands } = await startTestBroker();
    return {
      ports,
      publish: async (topic, payload) => bus.publish(topic, payload),
      commands: async () =>
        commands.filter((line) => line.startsWith(COMMAND)).map((line) => line.slice(COMMAND.length + 1)),
    };
  },
  ({ departs }) => (departs ? 'fail' : 'pass'),
);
