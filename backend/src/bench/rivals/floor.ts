// The least that Node can do for each request: `node:http`, and one prepared statement that also checks the session.
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';

type Row = Record<string, string>;

pg.types.setTypeParser(pg.types.builtins.DATE, (day) => day);
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

const OWN_COLLECTION = `(SELECT collection_id FROM session JOIN account ON account.id = session.user_id
  JOIN membership ON membership.user_id = account.id AND collection_id = home_collection_id
  WHERE session.id = $1 AND expires_at > now() AND NOT is_disabled)`;

const withDetails = (plants: string): string => `
  SELECT plant.id, number, display_name, planted_date, variety.id AS variety_id, primary_common_name, cultivar_name,
    species.id AS species_id, species.name AS species, genus.id AS genus_id, genus.name AS genus,
    source.id AS source_id, source.name AS source
  FROM (${plants}) AS plant
  LEFT JOIN plant_variety AS variety ON variety.id = plant_variety_id
  LEFT JOIN species ON species.id = species_id LEFT JOIN genus ON genus.id = genus_id
  LEFT JOIN plant_source AS source ON source.id = source_id ORDER BY plant.created_at DESC, number DESC`;

const STATEMENTS: Record<string, string> = {
  '/page': withDetails(
    `SELECT * FROM plant WHERE collection_id = ${OWN_COLLECTION} ORDER BY created_at DESC, number DESC LIMIT 50 OFFSET $2`,
  ),
  '/code': withDetails(
    `SELECT * FROM plant WHERE collection_id = ${OWN_COLLECTION} AND id = (SELECT plant_id FROM qr_code WHERE id = $2)`,
  ),
  '/create': `
    WITH counter AS (
      UPDATE collection SET next_plant_number = next_plant_number + 1 WHERE id = ${OWN_COLLECTION}
      RETURNING id, next_plant_number - 1 AS number
    ), added AS (
      INSERT INTO plant (collection_id, number, display_name, plant_variety_id, source_id, quantity, status, is_public,
        search_text, created_at, updated_at)
      SELECT counter.id, number, $2::text, $3, plant_source.id, 1, 'GROWING', TRUE, lower($2), now(), now()
      FROM counter JOIN plant_source ON plant_source.id = $4 AND collection_id = counter.id RETURNING *
    ), code AS (
      INSERT INTO qr_code (id, collection_id, plant_id, attached_at, created_at)
      SELECT upper(left(md5(id::text), 16)), collection_id, id, now(), now() FROM added
    ) SELECT id, display_name FROM added`,
};

const plantOf = (row: Row): object => ({
  id: row.id,
  number: row.number,
  displayName: row.display_name,
  plantedDate: row.planted_date,
  variety: row.variety_id && {
    id: row.variety_id,
    primaryCommonName: row.primary_common_name,
    cultivarName: row.cultivar_name,
    species: { id: row.species_id, name: row.species, genus: { id: row.genus_id, name: row.genus } },
  },
  source: row.source_id && { id: row.source_id, name: row.source },
});

async function answer(request: IncomingMessage): Promise<unknown> {
  const text = STATEMENTS[request.url ?? ''];
  if (!text) return null;
  const values = [request.headers.authorization?.slice('Bearer '.length), ...((await json(request)) as unknown[])];
  const plants = (await pool.query<Row>({ name: request.url, text, values })).rows.map(plantOf);
  return request.url === '/page' ? { plants: { items: plants } } : { plant: plants[0] ?? null };
}

createServer((request, response) => {
  answer(request).then(
    (data) => response.setHeader('Content-Type', 'application/json').end(JSON.stringify({ data })),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
}).listen(Number(process.env.PORT), '127.0.0.1');
