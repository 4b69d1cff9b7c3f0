// The DOM's `performance` hides Node's, which the server that runs in this process uses.

interface Performance extends Pick<typeof import('node:perf_hooks').performance, 'eventLoopUtilization'> {}
