import { sqlMigration } from '../platform/database/migrate';

export const foundation = sqlMigration(
  'foundation-0000000000001',
  `
  -- The older spelling of und-u-kn, which is the only one that the embedded database's ICU reads.
  CREATE COLLATION human (provider = icu, locale = '@colNumeric=yes');

  CREATE TABLE server_value (name text PRIMARY KEY, value text NOT NULL);
  CREATE TABLE rate_limit (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint);

  CREATE TABLE collection (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text COLLATE human NOT NULL,
    next_plant_number integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL
  );

  CREATE TABLE account (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text,
    email text NOT NULL,
    email_key text NOT NULL UNIQUE,
    username text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    search_text text NOT NULL,
    is_admin boolean NOT NULL DEFAULT false,
    is_disabled boolean NOT NULL DEFAULT false,
    time_zone text NOT NULL,
    home_collection_id uuid NOT NULL REFERENCES collection,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON account (home_collection_id);

  CREATE TABLE membership (
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    role text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (collection_id, user_id)
  );
  CREATE INDEX ON membership (user_id);

  CREATE TABLE session (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    user_agent text,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON session (user_id);

  CREATE TABLE invite (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    code text NOT NULL UNIQUE,
    max_uses integer NOT NULL,
    uses integer NOT NULL DEFAULT 0,
    makes_admin boolean NOT NULL,
    created_by_id uuid REFERENCES account ON DELETE SET NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    revoked_at timestamptz
  );

  CREATE TABLE password_reset (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    token_digest text UNIQUE,
    expires_at timestamptz,
    mail_due_at timestamptz,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON password_reset (user_id);

  CREATE TABLE genus (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text COLLATE human NOT NULL,
    name_key text NOT NULL UNIQUE,
    family text
  );

  CREATE TABLE species (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text COLLATE human NOT NULL,
    name_key text NOT NULL,
    genus_id uuid NOT NULL REFERENCES genus,
    UNIQUE (genus_id, name_key)
  );

  CREATE TABLE plant_variety (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    species_id uuid NOT NULL REFERENCES species,
    subspecies text,
    cultivar_name text,
    primary_common_name text COLLATE human NOT NULL,
    alternative_names text[] NOT NULL DEFAULT '{}',
    synonyms text[] NOT NULL DEFAULT '{}',
    plant_type text,
    category text,
    growth_pattern text,
    tags text[] NOT NULL DEFAULT '{}',
    light text,
    water_every_days integer,
    toxic_to_pets text,
    toxic_to_people text,
    origin text NOT NULL,
    popularity integer NOT NULL,
    created_by_id uuid REFERENCES account ON DELETE SET NULL,
    edited_at timestamptz,
    name_key text NOT NULL,
    search_text text NOT NULL,
    search_words tsvector NOT NULL,
    search_rank integer NOT NULL,
    UNIQUE (species_id, name_key)
  );
  CREATE INDEX ON plant_variety USING gin (search_words);

  CREATE TABLE search_word (word text PRIMARY KEY);

  CREATE TABLE catalogue_entry (
    name_key text PRIMARY KEY,
    plant_variety_id uuid REFERENCES plant_variety ON DELETE SET NULL
  );
  CREATE INDEX ON catalogue_entry (plant_variety_id);

  CREATE TABLE plant_source (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    name text COLLATE human NOT NULL,
    name_key text NOT NULL,
    type text NOT NULL,
    website text,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL
  );
  CREATE INDEX ON plant_source (collection_id, name);

  CREATE TABLE location (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    parent_id uuid REFERENCES location ON DELETE SET NULL,
    name text COLLATE human NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON location (collection_id);
  CREATE INDEX ON location (parent_id);

  CREATE TABLE plant (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    collection_id uuid NOT NULL REFERENCES collection ON DELETE CASCADE,
    number text COLLATE human NOT NULL,
    display_name text COLLATE human NOT NULL,
    plant_variety_id uuid REFERENCES plant_variety,
    source_id uuid REFERENCES plant_source ON DELETE SET NULL,
    location_id uuid REFERENCES location ON DELETE SET NULL,
    parent_id uuid REFERENCES plant ON DELETE SET NULL,
    planted_date date,
    quantity integer NOT NULL,
    status text NOT NULL,
    notes text,
    public_note text,
    is_public boolean NOT NULL,
    tags text[] NOT NULL DEFAULT '{}',
    extra_fields jsonb NOT NULL DEFAULT '[]',
    search_text text NOT NULL,
    version integer NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL
  );
  CREATE INDEX ON plant (collection_id, created_at);
  CREATE INDEX ON plant (collection_id, display_name);
  CREATE INDEX ON plant (collection_id, number);
  CREATE INDEX ON plant (plant_variety_id);
  CREATE INDEX ON plant (source_id);
  CREATE INDEX ON plant (location_id);
  CREATE INDEX ON plant (parent_id);

  CREATE TABLE qr_code (
    id text PRIMARY KEY,
    collection_id uuid REFERENCES collection ON DELETE SET NULL,
    plant_id uuid REFERENCES plant ON DELETE SET NULL,
    source_id uuid REFERENCES plant_source ON DELETE SET NULL,
    attached_at timestamptz,
    printed_at timestamptz,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON qr_code (collection_id);
  CREATE INDEX ON qr_code (plant_id);
  CREATE INDEX ON qr_code (source_id);

  CREATE TABLE badge (
    id text PRIMARY KEY,
    name text NOT NULL,
    description text NOT NULL,
    icon text NOT NULL,
    variant text NOT NULL,
    category text NOT NULL,
    rule jsonb NOT NULL,
    position integer NOT NULL
  );

  CREATE TABLE award (
    user_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    badge_id text NOT NULL REFERENCES badge ON DELETE CASCADE,
    earned_at timestamptz NOT NULL,
    context text,
    PRIMARY KEY (user_id, badge_id)
  );
  CREATE INDEX ON award (badge_id);
  `,
);
