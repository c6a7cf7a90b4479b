import { gql } from '@apollo/client';
import { FAILED } from '@contract/messages';
import { beforeEach, expect, test, vi } from 'vitest';
import { createClient } from './apollo';
import { errorMessage } from './errors';
import { renewShown } from './freshness';
import { forgetKept, readKept } from './offline/keptAnswers';
import { startSession } from './session';

const LOCATIONS = gql`
  query Locations {
    locations {
      total
    }
  }
`;
const GENERA = gql`
  query Genera {
    genera {
      total
    }
  }
`;
const ADD = gql`
  mutation Add {
    createLocation(input: { name: "Shed" }) {
      id
    }
  }
`;

/** A server with nothing but a count of locations. It can lose its replies after doing the work. */
function stubServer() {
  const server = { total: 0, losesReplies: false, asked: [] as string[], texts: [] as string[], keys: [] as string[] };
  vi.stubGlobal('fetch', async (_url: string, { body, headers }: { body: string; headers: Record<string, string> }) => {
    const { operationName, query } = JSON.parse(body);
    server.asked.push(operationName);
    server.texts.push(query);
    const key = new Headers(headers).get('idempotency-key');
    if (key && !server.keys.includes(key)) server.total = server.keys.push(key);
    if (server.losesReplies) throw new TypeError('Failed to fetch');
    const page = { __typename: 'Page', total: server.total };
    const answers = { locations: page, genera: page, createLocation: { __typename: 'Location', id: 'shed' } };
    return Response.json({
      data: Object.fromEntries(Object.entries(answers).filter(([field]) => query.includes(field))),
    });
  });
  return server;
}

let server: ReturnType<typeof stubServer>;
let client: ReturnType<typeof createClient>;

beforeEach(async () => {
  vi.useRealTimers();
  vi.stubGlobal('isSecureContext', true);
  await forgetKept();
  startSession({ user: {} as never, sessionToken: `header.${btoa('{"sub":"ada"}')}.signature` });
  server = stubServer();
  client = createClient({}, () => undefined);
});

async function show(query: typeof LOCATIONS) {
  const shown = client.watchQuery({ query });
  shown.subscribe(() => undefined);
  await vi.waitFor(() => expect(shown.getCurrentResult().loading).toBe(false));
  return shown;
}

test('a write renews a list that its answer does not mention', async () => {
  const shown = await show(LOCATIONS);
  await client.mutate({ mutation: ADD });
  await renewShown(client);
  await vi.waitFor(() => expect(shown.getCurrentResult().data).toMatchObject({ locations: { total: 1 } }));
});

test("with no write, the garden's answers soon go stale, and the catalogue's do not", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  await Promise.all([show(LOCATIONS), show(GENERA)]);
  server.asked = [];
  await renewShown(client);
  expect(server.asked).toEqual([]);
  vi.setSystemTime(Date.now() + 60_000);
  await renewShown(client);
  expect(server.asked).toEqual(['Locations']);
});

test('a write keeps its key until it is answered, and then the same write is a new one', async () => {
  server.losesReplies = true;
  const failure = await client.mutate({ mutation: ADD }).catch((error) => error);
  expect(errorMessage(failure, FAILED.other)).toMatch(/^Network Error\. It may have been saved/);
  server.losesReplies = false;
  await client.mutate({ mutation: ADD });
  expect(server.total).toBe(1);
  await client.mutate({ mutation: ADD });
  expect(server.total).toBe(2);
});

test('only a query that is marked is stored on the device, and the mark is not sent', async () => {
  await client.query({ query: GENERA });
  await client.query({
    query: gql`
      query Marked @kept {
        locations {
          total
        }
      }
    `,
  });
  await vi.waitFor(async () => expect(await readKept('Marked {}')).toMatchObject({ locations: { total: 0 } }));
  expect(await readKept('Genera {}')).toBeUndefined();
  expect(server.texts.join()).not.toContain('kept');
});
