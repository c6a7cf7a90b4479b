import { register } from './accounts.mjs';
import { startServer } from './server.mjs';

/** One server for the whole run. Tests keep apart by each having a gardener of their own. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  const { url, dataDir, firstInviteUrl, stop } = await startServer(async () => ({
    ALLOWED_PRIVATE_HOSTS: '127.0.0.1',
  }));
  try {
    const { token } = await register(url, firstInviteUrl);
    process.env['SPRIGBOOK_TEST_SERVER'] = JSON.stringify({ url, dataDir, adminToken: token });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
