import { sqlMigration } from '../platform/database/migrate';

export const mapAndStockTakes = sqlMigration(
  'map-and-stock-takes-0000000000029',
  `
  ALTER TABLE collection ADD introduction text, ADD has_public_map boolean NOT NULL DEFAULT false;
  ALTER TABLE photo ADD is_on_show boolean NOT NULL DEFAULT false;
  CREATE INDEX photo_on_show ON photo (collection_id) WHERE is_on_show;

  CREATE TABLE garden_map (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL UNIQUE REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    picture_id uuid REFERENCES photo ON DELETE SET NULL,
    width_metres float8 NOT NULL,
    length_metres float8 NOT NULL
  );
  CREATE INDEX ON garden_map (picture_id);
  CALL record_changes_of('garden_map', '{archive_key}');

  CREATE TABLE map_shape (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    location_id uuid NOT NULL UNIQUE REFERENCES location ON DELETE CASCADE,
    corners jsonb NOT NULL
  );
  CREATE INDEX ON map_shape (collection_id);
  CALL record_changes_of('map_shape');

  CREATE TABLE plant_position (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL UNIQUE REFERENCES plant ON DELETE CASCADE,
    pin jsonb,
    coordinates jsonb,
    is_private boolean NOT NULL DEFAULT false,
    placed_at timestamptz NOT NULL
  );
  CREATE INDEX ON plant_position (collection_id);
  CALL record_changes_of('plant_position');

  CREATE TABLE stock_take (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    archive_key uuid NOT NULL DEFAULT gen_random_uuid(),
    location_id uuid REFERENCES location ON DELETE SET NULL,
    name text,
    opened_on date NOT NULL,
    closed_on date,
    left_unchecked integer
  );
  CREATE INDEX ON stock_take (collection_id);
  CREATE INDEX ON stock_take (location_id);
  CALL record_changes_of('stock_take', '{archive_key, left_unchecked}');

  CREATE TABLE sighting (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    plant_id uuid NOT NULL REFERENCES plant ON DELETE CASCADE,
    stock_take_id uuid REFERENCES stock_take ON DELETE SET NULL,
    location_id uuid REFERENCES location ON DELETE SET NULL,
    is_found boolean NOT NULL,
    date date NOT NULL,
    checked_at timestamptz NOT NULL,
    final_outcome text,
    author_id uuid REFERENCES account ON DELETE SET NULL,
    UNIQUE (plant_id, stock_take_id)
  );
  CREATE INDEX ON sighting (collection_id);
  CREATE INDEX ON sighting (stock_take_id);
  CREATE INDEX ON sighting (location_id);
  CREATE INDEX ON sighting (author_id);
  CALL record_changes_of('sighting', '{final_outcome}');
  `,
);
