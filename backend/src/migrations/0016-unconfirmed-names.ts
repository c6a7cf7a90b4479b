import { sqlMigration } from '../platform/database/migrate';

export const unconfirmedNames = sqlMigration(
  'unconfirmed-names-0000000000016',
  ['genus', 'species', 'plant_variety']
    .map(
      (table) => `ALTER TABLE ${table} ADD is_confirmed boolean NOT NULL DEFAULT true;
      CREATE INDEX ${table}_unconfirmed ON ${table} (id) WHERE NOT is_confirmed;`,
    )
    .join('\n') +
    `ALTER TABLE plant_variety ADD holder_id uuid,
      DROP CONSTRAINT plant_variety_species_id_name_key_key,
      ADD CONSTRAINT plant_variety_species_id_name_key_key UNIQUE NULLS NOT DISTINCT (species_id, name_key, holder_id);`,
);
