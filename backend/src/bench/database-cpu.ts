import pg from 'pg';
import type { Site } from './seed/site';

/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

/** By process, for the other connections to the site's database. Only Linux has these files: elsewhere it is empty. */
async function cpuOfConnections({ settings }: Site): Promise<Map<number, number>> {
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  const { rows } = await client
    .query<{ pid: number; stat: string | null }>(
      `SELECT pid, pg_read_file('/proc/' || pid || '/stat', 0, 1000, true) AS stat FROM pg_stat_activity
       WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`,
    )
    .finally(() => client.end());
  return new Map(
    rows.flatMap(({ pid, stat }) => {
      const [user, system] = stat?.split(' ').slice(13, 15) ?? [];
      return stat ? [[pid, (Number(user) + Number(system)) * TICK_MS]] : [];
    }),
  );
}

/** The contenders take turns, so whatever PostgreSQL's connections do meanwhile is for one of them. */
export async function meterDatabase(site: Site): Promise<() => Promise<number>> {
  const before = await cpuOfConnections(site);
  return async () =>
    [...(await cpuOfConnections(site))].reduce((sum, [pid, ms]) => sum + ms - (before.get(pid) ?? 0), 0);
}
