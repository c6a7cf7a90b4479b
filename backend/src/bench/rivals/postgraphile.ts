import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { PACKAGE_ROOT } from '../../platform/package-info';
import { type Contender, startContender } from '../contender';
import type { Site } from '../seed/site';

const VERSION = '5.1.5';
const FOLDER = path.join(PACKAGE_ROOT, 'node_modules/.cache', `postgraphile-${VERSION}`);

/** Sprigbook's ownership check as row-level security, and its way of adding a plant as a function. */
const RULES = `
  DROP SCHEMA IF EXISTS rival CASCADE;
  CREATE SCHEMA rival;
  DO $$ BEGIN CREATE ROLE sprigbook_rival; EXCEPTION WHEN duplicate_object THEN END $$;
  GRANT USAGE ON SCHEMA rival TO sprigbook_rival;
  GRANT ALL ON ALL TABLES IN SCHEMA public TO sprigbook_rival;
  GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO sprigbook_rival;

  CREATE FUNCTION rival.own_collections() RETURNS SETOF uuid LANGUAGE plpgsql STABLE AS $$ BEGIN
    RETURN QUERY SELECT collection_id FROM session JOIN account ON account.id = session.user_id
      JOIN membership ON membership.user_id = account.id
      WHERE session.id = current_setting('rival.session')::uuid AND expires_at > now() AND NOT is_disabled;
  END $$;
  ${['plant', 'plant_source', 'qr_code']
    .map(
      (table) => `ALTER TABLE ${table} ENABLE ROW LEVEL SECURITY;
        CREATE POLICY own ON ${table} USING (collection_id IN (SELECT rival.own_collections()));`,
    )
    .join('\n')}

  CREATE FUNCTION rival.add_plant(collection uuid, name text, variety uuid, source uuid) RETURNS plant
  LANGUAGE plpgsql AS $$
    DECLARE taken integer; added plant;
    BEGIN
      UPDATE collection SET next_plant_number = next_plant_number + 1 WHERE id = add_plant.collection
      RETURNING next_plant_number - 1 INTO taken;
      INSERT INTO plant (collection_id, number, display_name, plant_variety_id, source_id, quantity, status, is_public,
        search_text, created_at, updated_at)
      SELECT collection_id, taken, add_plant.name, variety, id, 1, 'GROWING', TRUE, lower(add_plant.name), now(), now()
      FROM plant_source WHERE id = source AND collection_id = add_plant.collection RETURNING * INTO STRICT added;
      INSERT INTO qr_code (id, collection_id, plant_id, attached_at, created_at)
      VALUES (upper(left(md5(added.id::text), 16)), added.collection_id, added.id, now(), now());
      RETURN added;
    END
  $$;`;

function fetchPostGraphile(): void {
  if (existsSync(path.join(FOLDER, 'package-lock.json'))) return;
  console.error(`Fetching PostGraphile ${VERSION}…`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path.join(FOLDER, 'package.json'), JSON.stringify({ dependencies: { postgraphile: VERSION } }));
  execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: FOLDER,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

export async function startPostGraphile(site: Site): Promise<Contender> {
  fetchPostGraphile();
  const client = new pg.Client(site.settings.DATABASE_URL);
  await client.connect();
  await client.query(RULES).finally(() => client.end());
  return startContender('PostGraphile', 'rivals/postgraphile-server.js', site, { POSTGRAPHILE_DIR: FOLDER });
}
