// Starts the built server with an empty data folder and runs the journeys in cypress/ against it.
// `--open` shows Cypress's own window instead.
import { fileURLToPath } from 'node:url';
import cypress from 'cypress';
import { register } from '../frontend/e2e/support/accounts.mjs';
import { startServer } from '../frontend/e2e/support/server.mjs';

const server = await startServer();
try {
  const { token } = await register(server.url, server.firstInviteUrl);
  const options = {
    project: fileURLToPath(new URL('..', import.meta.url)),
    configFile: 'cypress/cypress.config.mjs',
    config: { e2e: { baseUrl: server.url } },
    env: { adminToken: token },
  };
  if (process.argv.includes('--open')) {
    await cypress.open(options);
  } else {
    const result = await cypress.run(options);
    if ('failures' in result) throw new Error(result.message);
    if (result.totalFailed > 0) process.exitCode = 1;
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await server.stop();
}
