import type { Contender } from '../contender';
import type { Site } from '../seed/site';
import { nth, type Work } from '../timing';

/** What a visitor's phone asks for when it scans a label. */
export function scanning(server: Contender, { largest }: Site): Work {
  return { server, run: (turn) => server.ask({ path: `/plant/${nth(largest.plants, turn).qrCodeId}` }) };
}
