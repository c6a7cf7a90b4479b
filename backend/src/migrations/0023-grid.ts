import { sqlMigration } from '../platform/database/migrate';

const recordGone = (changes: string): string => `
  WITH counted AS (
    SELECT collection_id, 'gone-' || facet AS facet, label, -sum(sign) AS count FROM (${changes}) AS it, LATERAL (
      VALUES ('variety', coalesce(it.plant_variety_id::text, '')), ('source', it.source_id::text), ('location', it.location_id::text)
      UNION ALL SELECT DISTINCT 'tag', unnest(it.tags)
    ) AS facets (facet, label)
    WHERE it.status IN ('FINISHED', 'DEAD', 'GIVEN_AWAY', 'MISSING') AND label IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(sign) <> 0
  )
  INSERT INTO tally (collection_id, facet, label, count)
  SELECT * FROM counted
  UNION ALL SELECT collection_id, 'revision', 'gone', 1 + floor(random() * 1e9)::bigint FROM counted GROUP BY 1;`;

const [ADDED, REMOVED] = ['SELECT *, 1 AS sign FROM added', 'SELECT *, -1 AS sign FROM removed'];
const RUN = 'EXECUTE FUNCTION tally_gone_plants()';

export const grid = sqlMigration(
  'grid-0000000000023',
  `
  -- Plants that are gone count below zero, so that a facet and its "gone-" facet add up to the living.
  CREATE OR REPLACE FUNCTION tally_gone_plants() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'INSERT' THEN ${recordGone(ADDED)}
      ELSIF TG_OP = 'DELETE' THEN ${recordGone(REMOVED)}
      ELSE ${recordGone(`${ADDED} UNION ALL ${REMOVED}`)}
      END IF;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER tally_gone_insert AFTER INSERT ON plant REFERENCING NEW TABLE AS added ${RUN};
  CREATE TRIGGER tally_gone_delete AFTER DELETE ON plant REFERENCING OLD TABLE AS removed ${RUN};
  CREATE TRIGGER tally_gone_update AFTER UPDATE ON plant REFERENCING NEW TABLE AS added OLD TABLE AS removed ${RUN};
  ${recordGone('SELECT *, 1 AS sign FROM plant')}

  CREATE TABLE plant_view (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    owner_id uuid REFERENCES account ON DELETE CASCADE,
    name text COLLATE human NOT NULL,
    address text NOT NULL,
    token text UNIQUE,
    public_columns text[] NOT NULL DEFAULT '{}',
    publisher_id uuid REFERENCES account ON DELETE SET NULL
  );
  CREATE UNIQUE INDEX plant_view_by_name ON plant_view (collection_id, owner_id, name) NULLS NOT DISTINCT;
  CREATE INDEX ON plant_view (owner_id);
  CREATE INDEX ON plant_view (publisher_id);
  `,
);
