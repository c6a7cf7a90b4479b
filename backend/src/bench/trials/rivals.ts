import assert from 'node:assert/strict';
import { type Call, type Contender, dataOf, graphql, startContender, startSprigbook, using } from '../contender';
import { meterDatabase } from '../database-cpu';
import { startPostGraphile } from '../rivals/postgraphile';
import type { Gardener, Site } from '../seed/site';
import { type Figures, nth, type Pace, repeat, timeInTurns, type Work } from '../timing';

const CLIENTS = 8;

/** One request, as each of the three is asked it. The rivals are spared a JWT: their token is the session's id. */
type Request = (gardener: Gardener, turn: number) => { sprigbook: Call; floor: Call; postGraphile: Call };

const detailsWith = (link: (name: string, generated: string) => string): string => `
  id number displayName plantedDate
  ${link('variety', 'plantVarietyByPlantVarietyId')} { id primaryCommonName cultivarName
    ${link('species', 'speciesBySpeciesId')} { id name ${link('genus', 'genusByGenusId')} { id name } } }
  ${link('source', 'plantSourceBySourceId')} { id name }`;
const OURS = detailsWith((name) => name);
const THEIRS = detailsWith((name, generated) => `${name}: ${generated}`).replaceAll(/\bid\b/g, 'id: rowId');

export const pageOf50: Request = ({ token, sessionId, collectionId }, turn) => {
  const offset = 50 * (turn % 4);
  return {
    sprigbook: graphql(token, `query ($offset: Int) { plants(limit: 50, offset: $offset) { items { ${OURS} } } }`, {
      offset,
    }),
    floor: { path: '/page', token: sessionId, body: [offset] },
    postGraphile: graphql(
      sessionId,
      `query ($collectionId: UUID, $offset: Int) { plants: allPlants(condition: { collectionId: $collectionId },
         first: 50, offset: $offset, orderBy: [CREATED_AT_DESC, NUMBER_DESC]) { items: nodes { ${THEIRS} } } }`,
      { collectionId, offset },
    ),
  };
};

export const qrLookup: Request = ({ token, sessionId, plants }, turn) => {
  const id = nth(plants, turn).qrCodeId;
  return {
    sprigbook: graphql(token, `query ($id: ID!) { plant: plantByQrCode(qrCodeId: $id) { ${OURS} } }`, { id }),
    floor: { path: '/code', token: sessionId, body: [id] },
    postGraphile: graphql(
      sessionId,
      `query ($id: String!) { wrapper: qrCodeByRowId(rowId: $id) { plant: plantByPlantId { ${THEIRS} } } }`,
      { id },
    ),
  };
};

export const creatingAPlant: Request = ({ token, sessionId, collectionId, plants }, turn) => {
  const { plantVarietyId, sourceId } = nth(plants, turn);
  const displayName = `Seedling ${turn}`;
  return {
    sprigbook: graphql(
      token,
      'mutation ($input: CreatePlantInput!) { plant: createPlant(input: $input) { id displayName } }',
      {
        input: { displayName, plantVarietyId, sourceId },
      },
    ),
    floor: { path: '/create', token: sessionId, body: [displayName, plantVarietyId, sourceId] },
    postGraphile: graphql(
      sessionId,
      'mutation ($input: RivalAddPlantInput!) { wrapper: rivalAddPlant(input: $input) { plant: result { id: rowId displayName } } }',
      { input: { collection: collectionId, name: displayName, variety: plantVarietyId, source: sourceId } },
    ),
  };
};

type Side = keyof ReturnType<Request>;
type Field = Array<{ side: Side; server: Contender }>;

interface Answer {
  wrapper?: Answer | null;
  plant?: { id: string } | null;
}

async function answerOf(server: Contender, call: Call): Promise<Answer> {
  const data = await dataOf<Answer>(server, call);
  return data.wrapper ?? data;
}

async function checkAnswers(field: Field, sprigbook: Contender, { usual, writer }: Site): Promise<void> {
  const stored = (id?: string): Promise<unknown> =>
    dataOf(
      sprigbook,
      graphql(writer.token, 'query ($id: ID!) { plant(id: $id) { displayName plantVarietyId sourceId } }', { id }),
    );
  for (const { side, server } of field) {
    for (const request of [pageOf50, qrLookup]) {
      const calls = request(usual, 1);
      assert.deepEqual(await answerOf(server, calls[side]), await answerOf(sprigbook, calls.sprigbook), server.name);
    }

    const { plantVarietyId, sourceId } = nth(writer.plants, 1);
    const { plant } = await answerOf(server, creatingAPlant(writer, 1)[side]);
    assert.deepEqual(await stored(plant?.id), { plant: { displayName: 'Seedling 1', plantVarietyId, sourceId } });

    const foreign = await answerOf(server, qrLookup({ ...writer, plants: usual.plants }, 1)[side]).catch(
      () => undefined,
    );
    assert.ok(!foreign?.plant, `${server.name} shows another gardener's plant`);
  }
}

/** V8 compiles on other threads for the first few thousand requests, and that would count as their CPU. */
function warmUp(work: Work, { warmUpRequests }: Pace): Promise<unknown> {
  let left = warmUpRequests;
  return repeat(work, CLIENTS, () => --left > 0);
}

export function againstRivals(site: Site, pace: Pace): Promise<Figures[]> {
  const starting = [
    startPostGraphile(site),
    startContender('Floor', 'rivals/floor.js', site),
    startSprigbook(site),
  ] as const;
  return using([...starting], async (postGraphile, floor, sprigbook) => {
    const field: Field = [
      { side: 'floor', server: floor },
      { side: 'postGraphile', server: postGraphile },
      { side: 'sprigbook', server: sprigbook },
    ];
    await checkAnswers(field, sprigbook, site);

    const figures: Figures[] = [];
    for (const [work, request, gardener] of [
      ['Page of 50', pageOf50, site.usual],
      ['QR lookup', qrLookup, site.usual],
      ['Creating a plant', creatingAPlant, site.writer],
    ] as const) {
      const works = field.map(({ side, server }) => ({
        server,
        run: (turn: number): Promise<Buffer> => server.ask(request(gardener, turn)[side]),
        meterDatabase: (): ReturnType<typeof meterDatabase> => meterDatabase(site),
      }));
      for (const each of works) await warmUp(each, pace);
      const timings = await timeInTurns(
        works,
        { ...pace, rounds: pace.rounds * 2, roundMs: pace.roundMs * 2 },
        CLIENTS,
      );
      for (const [at, timing] of timings.entries()) {
        const timesFloor = timing.cpuMs / nth(timings, 0).cpuMs;
        figures.push({ work, server: nth(field, at).server.name, ...timing, timesFloor });
      }
    }
    return figures;
  });
}
