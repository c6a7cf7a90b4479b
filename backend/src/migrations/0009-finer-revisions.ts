import { sqlMigration } from '../platform/database/migrate';

/** The plants that differ, or do not, in these columns. */
const plantsWith = (columns: string, test: 'changed' | 'kept'): string =>
  `(SELECT collection_id, id FROM it GROUP BY 1, 2, ${columns} HAVING sum(sign) ${test === 'kept' ? '=' : '<>'} 0) AS found`;

export const finerRevisions = sqlMigration(
  'finer-revisions-0000000000009',
  `
  -- The counts are as before. A revision now moves only with what is remembered under it.
  CREATE OR REPLACE FUNCTION tally_plant_update() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      WITH it AS NOT MATERIALIZED (SELECT *, 1 AS sign FROM added UNION ALL SELECT *, -1 AS sign FROM removed)
      INSERT INTO tally (collection_id, facet, label, count)
      SELECT collection_id, facet, label, sum(sign) FROM it, LATERAL (
        VALUES ('status', it.status), ('variety', coalesce(it.plant_variety_id::text, '')),
          ('source', it.source_id::text), ('location', it.location_id::text)
        UNION ALL SELECT DISTINCT 'tag', unnest(it.tags)
      ) AS counted (facet, label)
      WHERE label IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(sign) <> 0
      UNION ALL
      SELECT collection_id, 'revision', label, 1 + floor(random() * 1e9)::bigint FROM (
        SELECT collection_id, 'plants'
        FROM ${plantsWith('plant_variety_id, source_id, notes, planted_date, created_at', 'changed')}
        -- No gardener's edit keeps the version, so its variety or its source has changed.
        UNION SELECT collection_id, 'plants' FROM ${plantsWith('version', 'kept')}
        UNION SELECT collection_id, 'harvests' FROM ${plantsWith('plant_variety_id', 'changed')},
          LATERAL (SELECT FROM journal_entry WHERE plant_id = found.id AND kind = 'HARVEST' LIMIT 1) AS harvest
        UNION SELECT collection_id, 'edits' FROM it
      ) AS moved (collection_id, label);
      RETURN NULL;
    END
  $$;
  CREATE OR REPLACE TRIGGER tally_update AFTER UPDATE ON plant REFERENCING NEW TABLE AS added OLD TABLE AS removed
    EXECUTE FUNCTION tally_plant_update();
  `,
);
