import { sqlMigration } from '../platform/database/migrate';

const NO_COLLECTION = `'00000000-0000-0000-0000-000000000000'::uuid`;

interface Tallied {
  table: string;
  owner?: string;
  /** The pairs of facet and label that the row `it` counts towards. A null label counts for nothing. */
  facets: string;
  /** The revision that any change to the row moves, if one. */
  revision?: string;
}

/** Triggers that record what each statement adds to the counts and takes from them, and the counts so far. */
function keepTallies({ table, owner = 'it.collection_id', facets, revision }: Tallied): string {
  const record = (changes: string): string => `
    INSERT INTO tally (collection_id, facet, label, count)
    SELECT ${owner}, facet, label, sum(sign) FROM (${changes}) AS it, LATERAL (${facets}) AS counted (facet, label)
    WHERE label IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(sign) <> 0
    ${
      revision
        ? `UNION ALL SELECT ${owner}, 'revision', ${revision}, 1 + floor(random() * 1e9)::bigint
           FROM (${changes}) AS it WHERE ${revision} IS NOT NULL GROUP BY 1, 3`
        : ''
    };`;
  const [added, removed] = ['SELECT *, 1 AS sign FROM added', 'SELECT *, -1 AS sign FROM removed'];
  const run = `EXECUTE FUNCTION tally_${table}()`;
  return `
    CREATE OR REPLACE FUNCTION tally_${table}() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF TG_OP = 'INSERT' THEN ${record(added)}
        ELSIF TG_OP = 'DELETE' THEN ${record(removed)}
        ELSE ${record(`${added} UNION ALL ${removed}`)}
        END IF;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER tally_insert AFTER INSERT ON ${table} REFERENCING NEW TABLE AS added ${run};
    CREATE TRIGGER tally_delete AFTER DELETE ON ${table} REFERENCING OLD TABLE AS removed ${run};
    CREATE TRIGGER tally_update AFTER UPDATE ON ${table} REFERENCING NEW TABLE AS added OLD TABLE AS removed ${run};
    ${record(`SELECT *, 1 AS sign FROM ${table}`)}`;
}

const TALLIED: Tallied[] = [
  {
    table: 'plant',
    facets: `VALUES ('status', it.status), ('variety', coalesce(it.plant_variety_id::text, '')),
        ('source', it.source_id::text), ('location', it.location_id::text)
      UNION ALL SELECT DISTINCT 'tag', unnest(it.tags)`,
    revision: `'plants'::text`,
  },
  {
    table: 'journal_entry',
    facets: `VALUES ('entry', it.kind)`,
    revision: `CASE it.kind WHEN 'HARVEST' THEN 'harvests' END`,
  },
  {
    table: 'care_schedule',
    facets: `SELECT 'rhythm', rhythm_of(it.due_on, it.kind, it.repeat, it.first_due_on, it.every_days, it.season_months,
      it.season_every_days, it.plant_status) WHERE NOT it.is_finished`,
  },
  ...['genus', 'species', 'plant_variety', 'account'].map((table) => ({
    table,
    owner: NO_COLLECTION,
    facets: `VALUES ('rows', '${table}')`,
  })),
];

export const tallies = sqlMigration(
  'tallies-0000000000008',
  `
  CREATE TABLE tally (
    id bigserial PRIMARY KEY,
    collection_id uuid NOT NULL,
    facet text NOT NULL,
    label text COLLATE "C" NOT NULL,
    count bigint NOT NULL,
    is_added_up boolean NOT NULL DEFAULT true
  );
  CREATE INDEX tally_by_label ON tally (collection_id, facet, label) INCLUDE (count);
  CREATE INDEX tally_to_add_up ON tally (id) WHERE NOT is_added_up;

  -- Schedules with the same rhythm fall due on the same days. The due day is first, so that labels sort by it.
  CREATE OR REPLACE FUNCTION rhythm_of(
    due_on date, kind text, repeat text, first_due_on date, every_days integer, season_months integer[],
    season_every_days integer, plant_status text
  ) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT json_build_array(due_on, kind, repeat, CASE repeat WHEN 'INTERVAL' THEN due_on ELSE first_due_on END,
      every_days, season_months, season_every_days, plant_status)::text
  $$;
  ${TALLIED.map(keepTallies).join('\n')}

  -- The first counts are whole. Every later row is a change.
  ALTER TABLE tally ALTER is_added_up SET DEFAULT false;
  `,
);
