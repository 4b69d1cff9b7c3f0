// Loaded into the Sala under test, whichever build it is. It says what the process has used, and ends it
// should the benchmark be killed.

process.on('message', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send?.({ result: { peakBytes: 1024 * maxRSS, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 } });
});
process.on('disconnect', () => process.exit(1));
