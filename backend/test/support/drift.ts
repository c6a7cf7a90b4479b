import pLimit from 'p-limit';
import type { Context } from '../../src/platform/context';

/** The statements that would make the database's tables what the entities describe. */
export async function driftOf({ db: { dataSource } }: Context) {
  // TypeORM's comparison sends many queries at once down one connection, which pg has deprecated.
  const runner = dataSource.createQueryRunner();
  const [query, inTurn] = [runner.query.bind(runner), pLimit(1)];
  jest.spyOn(runner, 'query').mockImplementation((...args) => inTurn(() => query(...args)));
  jest.spyOn(dataSource, 'createQueryRunner').mockReturnValueOnce(runner);

  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  return upQueries.map((each) => each.query);
}
