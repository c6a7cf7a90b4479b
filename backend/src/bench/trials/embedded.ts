import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '../../platform/durations';
import { type Contender, startSprigbook, using } from '../contender';
import type { Site } from '../seed/site';
import { type Figures, forMs, nth, type Pace, repeat, timeInTurns, type Work } from '../timing';
import { creatingAPlant, pageOf50 } from './rivals';
import { scanning } from './scanning';
import { OWN_SCREENS } from './screens';

/** The same plants in each. */
export function embeddedAgainstServer(onServer: Site, embedded: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(onServer), startSprigbook(embedded)], async (first: Contender, second: Contender) => {
    const paging = (server: Contender, site: Site): Work => ({
      server,
      run: (turn) => server.ask(pageOf50(site.largest, turn).sprigbook),
    });
    const timings = await timeInTurns([paging(first, onServer), paging(second, embedded)], pace);
    return timings.map((timing, at) => ({
      database: nth(['PostgreSQL', 'embedded'], at),
      ...timing,
      times: timing.medianMs / timings[0].medianMs,
    }));
  });
}

const SAMPLES = 10;

/** Every screen, scans and new plants, one after another. Each row is a tenth of the time. */
export function soaking(site: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(site)], async (server: Contender) => {
    const screens = Object.values(OWN_SCREENS);
    const scan = scanning(server, site);
    let peakMb = 0;
    const run = async (turn: number): Promise<void> => {
      for (const call of nth(screens, turn)(site.largest, turn, site.size.largest)) await server.ask(call);
      await scan.run(turn);
      if (turn % 10 === 0) await server.ask(creatingAPlant(site.writer, turn).sprigbook);
      peakMb = Math.max(peakMb, (await server.usage()).residentMb);
      await sleep(50);
    };

    const figures: Figures[] = [];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      peakMb = 0;
      const { length: screensOpened } = await repeat(
        { server, run },
        1,
        forMs((pace.soakMinutes * MINUTE_MS) / SAMPLES),
      );
      figures.push({ minute: (sample * pace.soakMinutes) / SAMPLES, screensOpened, peakMb });
    }
    return figures;
  });
}
