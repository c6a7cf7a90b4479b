import { useServer } from './support/server';
import type { ServerResponse } from 'node:http';
import { addLocation, change, mutate } from './support/bin';
import { scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { addBed } from './support/ground';
import { WeatherStandIn } from './support/open-meteo';

const HOUR_MS = 3_600_000;
const service = new WeatherStandIn(() => server.ctx.now());
beforeAll(() => service.start());
afterAll(() => service.stop());
const server = useServer(() => ({ WEATHER_URL: `${service.url}?apikey=key` }));

let owner: Gardener;
beforeEach(async () => {
  server.setTime('2025-05-10T08:30:00Z');
  Object.assign(service, { asked: [], readings: {}, fault: undefined });
  owner = await server.gardener();
});
afterEach(() => server.ctx.db.query('DELETE FROM weather_site'));

const turnOn = () =>
  mutate(owner, 'turnWeatherOn(input: { latitude: -33.86785, longitude: 151.20732 })', '{ isCurrent }');
const weather = async (fields: string) => (await owner.graphql(`{ weather { ${fields} } }`)).weather;
const tasks = async () => (await owner.graphql('{ gardenTasks { items { title dueOn } } }')).gardenTasks.items;
async function after(hours: number) {
  server.advance(hours * HOUR_MS);
  await server.runJob('renewing forecasts');
}

test('nothing is asked until it is turned on, then only rounded coordinates every two hours, and nothing once it is off', async () => {
  await after(1);
  expect([await weather('latitude'), service.asked]).toEqual([null, []]);
  await turnOn();
  for (const hours of [1, 1.1, 1]) await after(hours);
  const question = {
    apikey: 'key',
    latitude: '-33.87',
    longitude: '151.21',
    hourly: 'temperature_2m,precipitation',
    past_days: '1',
    forecast_days: '4',
    timeformat: 'unixtime',
  };
  expect(service.asked).toEqual([question, question]);
  await mutate(owner, 'turnWeatherOff', '');
  await after(3);
  expect([await weather('latitude'), service.asked.length]).toEqual([null, 2]);
});

test('a frost names the tender plants that stand outside, until they are brought in', async () => {
  const plot = await addBed(owner, { name: 'Plot', isOutside: true });
  const [row, frame] = [
    await addLocation(owner, 'Row', plot),
    await addBed(owner, { parentId: plot.id, isOutside: false }),
  ];
  const put = async (displayName: string, { id }: { id: string }, fields = {}) =>
    owner.addPlant({
      displayName,
      locationId: id,
      plantVarietyId: (await owner.findVariety(displayName)).id,
      ...fields,
    });
  const tender = [await put('Tomato', row), await put('Monstera', plot)];
  await put('Kale', row);
  await put('Basil', frame);
  await put('Cucumber', row, { status: 'SEED' });
  await owner.addPlant({ locationId: row.id });

  service.readings = {
    temperature_2m: { '2025-05-10T04': -5, '2025-05-11T03': null, '2025-05-12T03': 1.5, '2025-05-12T05': -1 },
  };
  await turnOn();
  expect((await weather('frost { night lowestCelsius unknown tenderPlants { total } }')).frost).toEqual({
    night: '2025-05-11',
    lowestCelsius: -1,
    unknown: 1,
    tenderPlants: { total: 2 },
  });
  expect(await tasks()).toEqual([{ title: 'Frost tomorrow night: protect Monstera, Tomato', dueOn: '2025-05-10' }]);
  await after(20);
  expect(await tasks()).toEqual([{ title: 'Frost tonight: protect Monstera, Tomato', dueOn: '2025-05-11' }]);
  for (const plant of tender) await change(owner, plant, { locationId: frame.id });
  expect(await tasks()).toEqual([]);
});

test('a frost also reaches a member who asks for only their own tasks', async () => {
  const locationId = (await addBed(owner, { isOutside: true })).id;
  await owner.addPlant({ displayName: 'Tomato', locationId, plantVarietyId: (await owner.findVariety('Tomato')).id });
  await mutate(owner, 'createChore(input: { title: "Sweep", dueOn: "2025-05-10" })', '{ id }');
  service.readings = { temperature_2m: { '2025-05-11T03': -1 } };
  await turnOn();
  const { gardenTasks } = await owner.graphql('{ gardenTasks(mine: true) { items { title } } }');
  expect(gardenTasks.items).toEqual([{ title: 'Frost tonight: protect Tomato' }]);
});

test('only rain that has fallen offers to skip watering, and only outside', async () => {
  const plants = [
    await owner.addPlant({ locationId: (await addBed(owner, { isOutside: true })).id }),
    await owner.addPlant(),
  ];
  const [outside] = await scheduleCare(owner, plants);
  service.readings = { precipitation: { '2025-05-09T02': 30, '2025-05-10T02': 3, '2025-05-10T10': 4.2 } };
  await turnOn();
  expect(await weather('rain { millimetres }')).toEqual({ rain: null });
  await after(3);
  expect(await weather('rain { millimetres taskIds }')).toEqual({ rain: { millimetres: 7.2, taskIds: [outside.id] } });
});

test.each<[string, (response: ServerResponse) => void]>([
  ['an error', (response) => response.writeHead(429).end('{"error":true,"reason":"Limit exceeded"}')],
  ['something else', (response) => response.end('{"hourly":{"time":["soon"]}}')],
  [
    'too much',
    (response) => response.end(`{"hourly":{"time":[1],"temperature_2m":[],"precipitation":[]}}${' '.repeat(200_000)}`),
  ],
  ['a redirect', (response) => response.writeHead(302, { location: service.url }).end()],
  ['nothing', (response) => response.destroy()],
])('a service that answers with %s stops nothing, and is asked again later', async (_name, fault) => {
  service.fault = fault;
  expect(await turnOn()).toEqual({ isCurrent: false });
  expect([await tasks(), service.asked.length]).toEqual([[], 1]);
  service.fault = undefined;
  await after(0.5);
  expect(await weather('isCurrent')).toEqual({ isCurrent: true });
  service.fault = fault;
  await after(12);
  expect(await weather('isCurrent')).toEqual({ isCurrent: false });
});
