import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { frostTask } from './frost-task';
import { WeatherSite } from './weather-site.entity';
import { FrostWarningResolver, WeatherResolver } from './weather.resolver';
import { renewForecasts } from './weather.service';

export const weatherModule: Module = {
  entities: [WeatherSite],
  notArchived: wholeTables([WeatherSite], 'An import must not make a server call out'),
  resolvers: [WeatherResolver, FrostWarningResolver],
  jobs: [{ name: 'renewing forecasts', everyMinutes: 10, run: renewForecasts }],
  taskSources: [frostTask],
};
