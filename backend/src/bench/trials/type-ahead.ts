import assert from 'node:assert/strict';
import { type Call, type Contender, dataOf, startSprigbook, using } from '../contender';
import { madeUpName } from '../seed/made-up-names';
import type { Site } from '../seed/site';
import { type Figures, nth, type Pace, timeInTurns, type Work } from '../timing';
import { webApp } from '../web-app-queries';
import { scanning } from './scanning';

const GARDEN_NAMES = ['tomato', 'monstera deliciosa', 'japanese maple', 'lavender', 'sweet pea', 'rosemary', 'hosta'];

/** One name in four is a garden plant's, and the rest are from the checklist. */
function nameAt(place: number): string {
  const { genus, species, commonName } = madeUpName(place);
  return nth([nth(GARDEN_NAMES, place), `${genus} ${species}`, commonName, `${genus} ${species}`], place).toLowerCase();
}

const swapped = (name: string): string => name.slice(0, 2) + name.charAt(3) + name.charAt(2) + name.slice(4);

const TYPINGS = {
  'Two letters': (name) => name.slice(0, 2),
  'Part of a name': (name, turn) => name.slice(0, 3 + (turn % (name.length - 3))),
  'A whole name': (name) => name,
  'A typo': (name) => swapped(name),
} satisfies Record<string, (name: string, turn: number) => string>;

export function typingAhead(site: Site, pace: Pace): Promise<Figures[]> {
  const search = (text: string): Call => webApp(site.usual, 'VarietySearch', { search: text, limit: 20 });
  const names = Array.from({ length: 499 }, (_, at) => nameAt(at));

  return using([startSprigbook(site)], async (server: Contender) => {
    const { genus, species } = madeUpName(1);
    for (const text of [`${genus} ${species}`, swapped(`${genus} ${species}`)]) {
      const { varieties } = await dataOf<{ varieties: { items: Array<{ botanicalName: string }> } }>(
        server,
        search(text),
      );
      assert.ok(
        varieties.items[0]?.botanicalName.startsWith(`${genus} ${species}`),
        `${text} finds something else first`,
      );
    }

    const ways = Object.values(TYPINGS);
    const anyWay = (name: string, turn: number): string => nth(ways, turn)(name, turn);
    const typings = Object.entries({ ...TYPINGS, 'All four in turn': anyWay });
    const works = typings.map(([, type]): Work => ({
      server,
      run: (turn) => server.ask(search(type(nth(names, turn), turn))),
    }));
    const [lookup, ...timings] = await timeInTurns([scanning(server, site), ...works], pace);
    return [lookup, ...timings].map(({ medianMs, p95Ms }, at) => ({
      work: typings[at - 1]?.[0] ?? 'QR lookup',
      medianMs,
      p95Ms,
      times: p95Ms / lookup.p95Ms,
    }));
  });
}
