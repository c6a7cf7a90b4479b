import { useServer } from './support/server';
import fc from 'fast-check';
import { getNamedType, graphql, type GraphQLObjectType, isObjectType, isRequiredArgument } from 'graphql';
import { buildPlainSchema } from '../src/app/schema';
import { findViewer } from '../src/modules/accounts/viewer';
import { addDays } from '../src/contract/days';
import type { Client } from './support/client';
import { fullGarden } from './support/full-garden';
import { cases, FUZZ_TIMEOUT } from './support/generated';
import { joinAs, tokenOf } from './support/sharing';
import { statementsOf } from './support/statements';

const server = useServer();
const plainSchema = buildPlainSchema();
const queries = plainSchema.getQueryType()!.getFields();

/** Some of a type's fields, as they are or under an alias, a fragment or a condition. Links are the likeliest. */
const selectionOf = (type: GraphQLObjectType, depth: number): fc.Arbitrary<string> => {
  const fields = Object.values(type.getFields()).filter((field) => !field.args.some(isRequiredArgument));
  const choices = fields.flatMap(({ name, extensions, type: answer }) => {
    const inner = getNamedType(answer);
    if (!isObjectType(inner)) return [{ weight: 1, arbitrary: fc.constant([name, '']) }];
    const left = depth - (extensions.link || name === 'items' ? 1 : 3);
    const arbitrary = fc.constant(0).chain(() => selectionOf(inner, left).map((under) => [name, under]));
    return left < 0 ? [] : [{ weight: extensions.link || name === 'items' ? 8 : 1, arbitrary }];
  });
  const written = fc
    .tuple(fc.oneof(...choices, fc.constant(['__typename', ''])), fc.nat(6))
    .map(([[name, under], way]) => {
      if (way === 0) return `other${name}: ${name} ${under}`;
      if (way === 1) return `... on ${type.name} { ${name} ${under} }`;
      return way === 2 ? `${name} @skip(if: $skips) ${under}` : `${name} ${under}`;
    });
  return fc.array(written, { minLength: 1, maxLength: 4 }).map((parts) => `{ ${parts.join(' ')} }`);
};

/** With whole records and loaders, and run by graphql-js itself. */
async function plainAnswer(client: Client, collectionId: string, source: string, variableValues) {
  const viewer = await findViewer(server.ctx, client.token ?? '');
  const contextValue = { ...server.ctx, viewer, requestedCollectionId: collectionId };
  const { data, errors } = await graphql({ schema: plainSchema, source, variableValues, contextValue });
  return { data: JSON.parse(JSON.stringify(data)), code: errors?.[0].originalError?.['code'] };
}

test(
  'any selection gets the answer that whole records and loaders give, whoever asks',
  async () => {
    const { owner, plantIds } = await fullGarden(server);
    const [carer, viewer, stranger] = [await server.gardener(), await server.gardener(), await server.gardener()];
    const collectionId = await joinAs('CARER', owner, carer);
    await joinAs('VIEWER', owner, viewer);
    const askers = [owner, owner, carer, viewer, await tokenOf(owner, true), stranger, server.stranger()];

    const first = async (list: string) => (await owner.graphql(`{ it: ${list} { items { id } } }`)).it.items[0].id;
    const { qrCodeId } = await owner.rest('GET', `/plants/${plantIds[0]}`);
    await owner.graphql(`mutation { deletePlant(id: "${plantIds[1]}") }`);
    const lists = ['plants', 'tasks', 'journal', 'sources', 'problems', 'crosses', 'stockTakes', 'wishes', 'chores'];
    const calls = [
      ...[...lists, 'locationNotes', 'plannedSowings(year: 2024)', 'bin', 'imports', 'bloomCalendar', 'yields'],
      'plants(sort: { by: NAME, order: DESC }, limit: 3, offset: 1)',
      'plants(sort: { field: "Soil" })',
      `journal(plantId: "${plantIds[0]}")`,
      `forecastTasks(on: "${addDays(new Date().toISOString().slice(0, 10), 5)}")`,
      `plant(id: "${plantIds[0]}")`,
      `plantByQrCode(qrCodeId: "${qrCodeId}")`,
      `source(id: "${await first('sources')}")`,
      `location(id: "${await first('locations(search: "Hall")')}")`,
      `problem(id: "${await first('problems')}")`,
      `cross(id: "${await first('crosses')}")`,
      `stockTake(id: "${await first('stockTakes')}")`,
      `plannedSowing(id: "${await first('plannedSowings(year: 2024)')}")`,
    ];
    const asking = fc.constantFrom(...calls).chain((call) => {
      const type = getNamedType(queries[call.split('(')[0]].type) as GraphQLObjectType;
      // A query with no condition is compiled, so half have theirs taken out.
      return fc.tuple(selectionOf(type, 6), fc.boolean()).map(([written, keepsConditions]) => {
        const under = keepsConditions ? written : written.replaceAll('@skip(if: $skips)', '');
        const variables = under.includes('$skips') ? '($skips: Boolean!)' : '';
        return `query ${variables} { ${call} { ...All } } fragment All on ${type.name} ${under}`;
      });
    });

    const outcomes = new Set<string | undefined>();
    await fc.assert(
      fc.asyncProperty(asking, fc.constantFrom(...askers), fc.boolean(), async (query, asker, skips) => {
        const { data, code } = await asker.sending({ 'Sprigbook-Collection': collectionId }).ask(query, { skips });
        fc.pre(code !== 'TOO_LARGE');
        expect({ data, code }).toEqual(await plainAnswer(asker, collectionId, query, { skips }));
        outcomes.add(code);
      }),
      cases(300),
    );
    expect(outcomes).toEqual(new Set([undefined, 'NOT_FOUND', 'UNAUTHENTICATED']));
  },
  FUZZ_TIMEOUT,
);

describe('after the statement that finds who is asking', () => {
  const DETAILS = 'displayName source { name } variety { localName species { genus { name } } }';

  test('a page or a lookup is one statement, of the columns that it needs', async () => {
    const gardener = await server.gardener();
    const links = {
      plantVarietyId: (await gardener.findVariety('leek')).id,
      sourceId: (await gardener.addSource()).id,
    };
    const { qrCodeId } = await gardener.addPlant(links);
    for (const call of [`plants { items { ${DETAILS} } }`, `plantByQrCode(qrCodeId: "${qrCodeId}") { ${DETAILS} }`]) {
      const [, ...sent] = await statementsOf(server, () => gardener.graphql(`{ ${call} }`));
      expect(sent).toEqual([expect.stringContaining('"display_name"')]);
      expect(sent[0]).not.toMatch(/"(notes|website|synonyms|location_id)"/);
    }
  });

  test('a new plant is one statement, with its number, code, search text and change record', async () => {
    const gardener = await server.gardener();
    const input = { displayName: 'Fern', sourceId: (await gardener.addSource({ name: 'Quayside' })).id };
    const add = 'mutation ($input: CreatePlantInput!) { createPlant(input: $input) { id number } }';
    const [, ...sent] = await statementsOf(server, () => gardener.graphql(add, { input }));
    expect(sent).toHaveLength(1);

    const { plants, activity } = await gardener.graphql(`{
      plants(filter: { search: "fern 1 quayside" }) { items { number qrCodeIds } }
      activity(limit: 1) { items { actorName recordKind effect } } }`);
    expect(plants.items).toEqual([{ number: '1', qrCodeIds: [expect.any(String)] }]);
    expect(activity.items).toEqual([{ actorName: gardener.user.username, recordKind: 'PLANT', effect: 'INSERT' }]);
  });
});

test('a new plant that is refused or repeated uses up no number, and those that come at once each get their own', async () => {
  const gardener = await server.gardener();
  const add = async (input: object, headers = {}) => {
    const query = 'mutation ($input: CreatePlantInput!) { createPlant(input: $input) { number } }';
    const { data, code } = await gardener.sending(headers).ask(query, { input: { displayName: 'Fern', ...input } });
    return code ?? data.createPlant.number;
  };
  const keyed = () => add({}, { 'Idempotency-Key': 'twice' });

  expect(await add({ sourceId: (await (await server.gardener()).addSource()).id })).toBe('NOT_FOUND');
  expect([...(await Promise.all([keyed(), keyed()])), await keyed()]).toEqual(['1', '1', '1']);
  expect(await add({ number: '4' })).toBe('4');
  const numbers = await Promise.all(Array.from({ length: 5 }, () => add({})));
  expect(numbers.toSorted()).toEqual(['2', '3', '5', '6', '7']);
});
