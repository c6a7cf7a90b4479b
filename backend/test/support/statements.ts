import type { TestServer } from './server';

/** The text of each statement that the server sends while `work` runs. */
export async function statementsOf(server: TestServer, work: () => Promise<unknown>): Promise<string[]> {
  const pool = Reflect.get(server.ctx.db.dataSource.driver, 'master');
  const spies = new Map<object, jest.SpyInstance>();
  const watch = (connection) => spies.has(connection) || spies.set(connection, jest.spyOn(connection, 'query'));
  pool.on('acquire', watch);
  await work().finally(() => pool.off('acquire', watch));
  return [...spies.values()].flatMap((spy) => {
    const texts = spy.mock.calls.map(([statement]) => statement.text ?? statement);
    spy.mockRestore();
    return texts;
  });
}
