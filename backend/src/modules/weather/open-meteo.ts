import { Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { boundedFetch } from '../../platform/http/bounded-fetch';

/** An answer has about 3 kB. */
const MOST_BYTES = 100_000;

export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** Its time in milliseconds, the temperature then, and the rain of the hour before. Null where the model has none. */
export type Hour = [at: number, celsius: number | null, rainMm: number | null];

const Readings = Type.Array(Type.Union([Type.Number(), Type.Null()]));
const Answer = Type.Object({
  hourly: Type.Object({
    time: Type.Array(Type.Integer(), { minItems: 1 }),
    temperature_2m: Readings,
    precipitation: Readings,
  }),
});

/** The hours from the start of yesterday to the end of the third day from now, by UTC. */
export async function fetchHours(endpoint: string, { latitude, longitude }: Coordinates): Promise<Hour[]> {
  const url = new URL(endpoint);
  const asked = {
    latitude,
    longitude,
    hourly: 'temperature_2m,precipitation',
    past_days: 1,
    forecast_days: 4,
    timeformat: 'unixtime',
  };
  for (const [name, value] of Object.entries(asked)) url.searchParams.set(name, String(value));
  const response = await boundedFetch(url, {}, MOST_BYTES);
  if (!response.ok) throw new Error(`The answer has the status ${response.status}`);
  const answer: unknown = await response.json();
  if (!Value.Check(Answer, answer)) throw new Error('The answer is not a forecast');
  const { time, temperature_2m: celsius, precipitation } = answer.hourly;
  return time.map((seconds, index) => [seconds * 1000, celsius[index] ?? null, precipitation[index] ?? null]);
}
