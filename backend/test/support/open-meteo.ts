import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const HOUR = 3600;
const UNITS: Record<string, string> = { temperature_2m: '°C', precipitation: 'mm' };

/** A stand-in for Open-Meteo's `/v1/forecast`, written from its documentation. It is 10 °C and dry unless told. */
export class WeatherStandIn {
  asked: Array<Record<string, string>> = [];
  /** By variable, and then by hour in UTC, such as `2025-05-10T04`. */
  readings: Record<string, Record<string, number | null>> = {};
  /** Answers instead of it. */
  fault: ((response: ServerResponse) => void) | undefined;

  private readonly server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const query = Object.fromEntries(searchParams);
    this.asked.push(query);
    if (this.fault) return this.fault(response);
    const variables = query['hourly']?.split(',') ?? [];
    const isValid =
      pathname === '/v1/forecast' && query['latitude'] && query['longitude'] && variables.every((name) => UNITS[name]);
    response.writeHead(isValid ? 200 : 400, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify(isValid ? this.forecast(query, variables) : { error: true, reason: 'Invalid request' }),
    );
  });

  constructor(private readonly now: () => Date) {}

  private forecast(query: Record<string, string>, variables: string[]) {
    const [past, ahead] = [Number(query['past_days'] ?? 0), Number(query['forecast_days'] ?? 7)];
    const midnight = Date.parse(this.now().toISOString().slice(0, 10)) / 1000;
    const seconds = Array.from({ length: 24 * (past + ahead) }, (_, index) => midnight + (index - 24 * past) * HOUR);
    const hours = seconds.map((each) => new Date(each * 1000).toISOString().slice(0, 13));
    const series = (name: string) =>
      hours.map((hour) => ({ [hour]: name === 'precipitation' ? 0 : 10, ...this.readings[name] })[hour]);
    return {
      latitude: Number(query['latitude']),
      longitude: Number(query['longitude']),
      utc_offset_seconds: 0,
      timezone: 'GMT',
      hourly_units: UNITS,
      hourly: {
        time: query['timeformat'] === 'unixtime' ? seconds : hours.map((hour) => `${hour}:00`),
        ...Object.fromEntries(variables.map((name) => [name, series(name)])),
      },
    };
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1/forecast`;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
