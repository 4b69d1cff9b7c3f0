// A link that carries nothing until it is opened, so that a room can be made ready before it is known to
// be the only one.

import type { Outside } from './bus.ts';

export function gated(link: Outside): { readonly outside: Outside; open(): void } {
  const listeners = new Set<(connected: boolean) => void>();
  let open = false;
  let onOpen = (): void => undefined;
  const reached = new Promise<void>((resolve) => {
    onOpen = resolve;
  });
  const tell = (connected: boolean): void => {
    if (open) for (const listener of [...listeners]) listener(connected);
  };
  link.onChange(tell);

  return {
    outside: {
      bus: {
        publish: (...message) => open && link.bus.publish(...message),
        subscribe: (filter, handler) =>
          link.bus.subscribe(filter, (...message) => open && handler(...message)),
        mayHaveListeners: () => open,
      },
      get connected() {
        return open && link.connected;
      },
      get quiet() {
        return link.quiet;
      },
      get connection() {
        return link.connection;
      },
      sever: (connection) => link.sever(connection),
      reached,
      missed: link.missed,
      onChange(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
      subscribed: () => link.subscribed(),
      close() {
        onOpen();
        return link.close();
      },
    },
    open() {
      open = true;
      onOpen();
      if (link.connected) tell(true);
    },
  };
}
