// A child's end of its line to the benchmark. When the line closes, for any reason, the child ends.

export interface Order {
  readonly name: string;
  readonly argument?: unknown;
}

/** One order at a time. A handler that throws ends the child, which the benchmark reports. */
export function answer(handlers: Readonly<Record<string, (argument: never) => unknown>>): void {
  process.on('disconnect', () => process.exit(1));
  process.on('message', async ({ name, argument }: Order) => {
    process.send?.({ result: await handlers[name]?.(argument as never) });
  });
}
