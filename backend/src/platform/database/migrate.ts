import { type DataSource, MigrationExecutor, type MigrationInterface, type QueryRunner } from 'typeorm';
import { messageOf, propertyOf, SetupError } from '../errors';
import type { MigrationClass } from './connect';

/** A migration of plain SQL. `name` ends in 13 digits, which TypeORM sorts by. There is no way down but a backup. */
export function sqlMigration(name: string, statements: string): MigrationClass {
  return class implements MigrationInterface {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(statements);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forwards. Restore a backup instead.'));
    }
  };
}

/** PostgreSQL's codes for a missing right, and for having no schema that may be used. */
const NO_RIGHT = ['42501', '3F000'];

async function explainMissingRight(source: DataSource, error: unknown): Promise<never> {
  if (!NO_RIGHT.includes(propertyOf(error, 'code') ?? '')) throw error;
  const [advice] = await source.query<Array<{ statements: string }>>(
    `SELECT format('GRANT CREATE ON DATABASE %1$I TO %2$I; GRANT ALL ON SCHEMA public TO %2$I;', current_database(), current_user) AS statements`,
  );
  throw new SetupError(
    `The user in DATABASE_URL cannot make Sprigbook's tables: ${messageOf(error)}. As a superuser, in that database, run: ${advice?.statements}`,
  );
}

/** Applies what is pending in one transaction, under a lock so that instances starting together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  const migrating = source.transaction(async (db) => {
    await db.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    const executor = new MigrationExecutor(source, db.queryRunner);
    const known = new Set(source.migrations.map((migration) => migration.name));
    const unknown = (await executor.getExecutedMigrations()).find((migration) => !known.has(migration.name));
    if (unknown) {
      throw new SetupError(`This database is from a newer Sprigbook (it has ${unknown.name}). Upgrade Sprigbook.`);
    }
    await executor.executePendingMigrations();
  });
  await migrating.catch((error: unknown) => explainMissingRight(source, error));
}
