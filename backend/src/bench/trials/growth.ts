import assert from 'node:assert/strict';
import { type Contender, dataOf, graphql, startSprigbook, using } from '../contender';
import type { Gardener, Site } from '../seed/site';
import { USUAL_PLANTS } from '../seed/sizes';
import { type Figures, nth, type Pace, timeInTurns, type Work } from '../timing';
import { CARDS, entriesOf, livingOf, OWN_SCREENS, type Screen, SHARED_SCREENS } from './screens';

interface Side {
  server: Contender;
  gardener: Gardener;
  plants: number;
}

async function checkAnswers({ server, gardener, plants }: Side): Promise<void> {
  const lasts = [OWN_SCREENS['Plants, last page'], OWN_SCREENS['Journal, last page'], OWN_SCREENS['Tasks, last page']];
  const pages = [];
  for (const screen of lasts) {
    const data = await dataOf<Record<string, { total: number; items: unknown[] }>>(
      server,
      nth(screen(gardener, 0, plants), 0),
    );
    pages.push(...Object.values(data).map(({ total, items }) => [total, items.length]));
  }
  assert.deepEqual(pages, [
    [livingOf(plants), CARDS],
    [entriesOf(plants), 50],
    [livingOf(plants), 50],
  ]);
}

function opening(screen: Screen, { server, gardener, plants }: Side): Work {
  return {
    server,
    async run(turn: number): Promise<void> {
      for (const call of screen(gardener, turn, plants)) await server.ask(call);
    },
  };
}

type Edit = (plants: Gardener['plants'], turn: number) => object;

/** The server remembers some figures through the first of these, and works them out again after the second. */
const EDITS: Record<string, Edit> = {
  'a new name': (_plants, turn) => ({ displayName: `Renamed ${turn}` }),
  'a change of variety': (plants, turn) => ({ plantVarietyId: nth(plants, turn + 1).plantVarietyId }),
};

function afterAnEdit(edit: Edit, screen: Screen, side: Side): Work {
  const update = 'mutation ($id: ID!, $input: UpdatePlantInput!) { updatePlant(id: $id, input: $input) { id } }';
  const { token, plants } = side.gardener;
  return {
    ...opening(screen, side),
    before: (turn) => side.server.ask(graphql(token, update, { id: nth(plants, turn).id, input: edit(plants, turn) })),
  };
}

async function compare(
  screens: Record<string, Screen>,
  [small, large]: [Side, Side],
  pace: Pace,
  workOf = opening,
): Promise<Figures[]> {
  await Promise.all([small, large].map(checkAnswers));
  const figures: Figures[] = [];
  for (const [screen, calls] of Object.entries(screens)) {
    const [before, after] = await timeInTurns([workOf(calls, small), workOf(calls, large)], pace);
    figures.push({
      screen,
      smallMedianMs: before.medianMs,
      largeMedianMs: after.medianMs,
      smallP95Ms: before.p95Ms,
      largeP95Ms: after.p95Ms,
      times: after.p95Ms / before.p95Ms,
    });
  }
  return figures;
}

/** A collection of one size, on two servers of different sizes. */
export function asTheServerGrows(tenth: Site, full: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(tenth), startSprigbook(full)], (small: Contender, large: Contender) =>
    compare(
      { ...OWN_SCREENS, ...SHARED_SCREENS },
      [
        { server: small, gardener: tenth.usual, plants: USUAL_PLANTS },
        { server: large, gardener: full.usual, plants: USUAL_PLANTS },
      ],
      // The aim is close to 1, so a 95th percentile needs more requests behind it.
      { ...pace, rounds: 2 * pace.rounds },
    ),
  );
}

/** Two collections of different sizes, on one server. */
export function asTheCollectionGrows(site: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(site)], async (server: Contender) => {
    const sides: [Side, Side] = [
      { server, gardener: site.usual, plants: USUAL_PLANTS },
      { server, gardener: site.largest, plants: site.size.largest },
    ];
    const figures = await compare(OWN_SCREENS, sides, pace);
    for (const [name, edit] of Object.entries(EDITS)) {
      const screens = {
        [`Dashboard, first after ${name}`]: OWN_SCREENS.Dashboard,
        [`Badge poll, first after ${name}`]: OWN_SCREENS['Badge poll'],
      };
      figures.push(...(await compare(screens, sides, pace, (screen, side) => afterAnEdit(edit, screen, side))));
    }
    return figures;
  });
}
