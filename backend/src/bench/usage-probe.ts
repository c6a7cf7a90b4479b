// Loaded into each timed server before its own code, so that all are measured alike on any system.
export interface Usage {
  cpuMs: number;
  residentMb: number;
  peakMb: number;
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuMs: (user + system) / 1000,
    residentMb: process.memoryUsage.rss() / 2 ** 20,
    peakMb: process.resourceUsage().maxRSS / 1024,
  } satisfies Usage);
});
process.channel?.unref();
