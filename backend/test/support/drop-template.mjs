import pg from 'pg';

export default async function dropTemplate() {
  if (!process.env.TEST_DATABASE_URL) return;
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(`DROP DATABASE ${process.env.TEST_TEMPLATE}`).finally(() => client.end());
}
