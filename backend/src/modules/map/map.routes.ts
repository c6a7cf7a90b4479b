import { pipeline } from 'node:stream/promises';
import type { Route } from '../../platform/http/route';
import { PLANT_QUERY, plantsToExport } from '../plants/plant.routes';
import { exportGeoJson } from './geojson.service';

export const mapRoutes: Route[] = [
  {
    method: 'get',
    path: '/exports/plants.geojson',
    summary: 'Export the plants that have coordinates as GeoJSON',
    query: { ...PLANT_QUERY, view: 'string' },
    download: 'application/geo+json',
    handle: async (ctx, { query, response }) =>
      pipeline(await exportGeoJson(ctx, plantsToExport(query)), response.attachment('plants.geojson')),
  },
];
