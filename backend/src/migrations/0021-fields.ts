import { sqlMigration } from '../platform/database/migrate';

export const fields = sqlMigration(
  'fields-0000000000021',
  `
  CREATE TABLE field (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    name text NOT NULL,
    kind text NOT NULL DEFAULT 'TEXT',
    unit text,
    choices text[] NOT NULL DEFAULT '{}',
    decimal_mark text,
    date_order text,
    is_public boolean NOT NULL DEFAULT false,
    is_pinned boolean NOT NULL DEFAULT false,
    is_inherited boolean NOT NULL DEFAULT false,
    position integer NOT NULL,
    UNIQUE (collection_id, name)
  );
  CREATE TABLE field_value (
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    field_id uuid NOT NULL REFERENCES field ON DELETE CASCADE,
    plant_number text COLLATE human NOT NULL,
    text text COLLATE human NOT NULL,
    number double precision,
    PRIMARY KEY (plant_id, field_id)
  );

  -- Each heading in use becomes a private text field, in the order that plants have them.
  INSERT INTO field (collection_id, name, position)
  SELECT collection_id, extra->>'name', row_number() OVER (PARTITION BY collection_id ORDER BY avg(nth), extra->>'name')
  FROM plant, jsonb_array_elements(extra_fields) WITH ORDINALITY AS each (extra, nth) GROUP BY 1, 2;
  INSERT INTO field_value (plant_id, field_id, plant_number, text)
  SELECT DISTINCT ON (1, 2) plant.id, field.id, plant.number, extra->>'value'
  FROM plant CROSS JOIN jsonb_array_elements(extra_fields) WITH ORDINALITY AS each (extra, nth)
  JOIN field ON field.collection_id = plant.collection_id AND name = extra->>'name'
  WHERE extra->>'value' ~ '\\S' ORDER BY 1, 2, nth;

  CREATE INDEX field_value_of_field ON field_value (field_id);
  -- Each value is in just one of these.
  CREATE INDEX field_value_by_number ON field_value (field_id, number, plant_number, plant_id) WHERE number IS NOT NULL;
  CREATE INDEX field_value_by_text ON field_value (field_id, lower(left(text, 100)), plant_number, plant_id)
    WHERE number IS NULL;
  CALL record_changes_of('field', '{position}');
  `,
);
