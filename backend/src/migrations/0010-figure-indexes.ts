import { sqlMigration } from '../platform/database/migrate';

export const figureIndexes = sqlMigration(
  'figure-indexes-0000000000010',
  `
  -- What a collection's figures read of each variety, without the wide rows.
  CREATE INDEX plant_variety_for_figures ON plant_variety (id) INCLUDE (species_id, plant_type);
  CREATE INDEX species_for_figures ON species (id) INCLUDE (genus_id, name);
  CREATE INDEX species_unknown ON species (id) WHERE name = 'sp.';
  `,
);
