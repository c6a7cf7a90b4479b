import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { plantDemoGarden } from '../demo/demo-garden';
import { readConfig } from '../platform/config';
import { serve } from './serve';

/** Serves a made-up garden from a throwaway folder. It never touches the real database or mail server. */
export async function demo(): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sprigbook-demo-'));
  try {
    const { PORT, HOST, PUBLIC_URL, TRUST_PROXY, WEATHER_URL, LOG_LEVEL = 'warn' } = process.env;
    await serve(
      readConfig({ PORT, HOST, PUBLIC_URL, TRUST_PROXY, WEATHER_URL, LOG_LEVEL, DATA_DIR: dataDir }),
      async (ctx) => {
        const { email, password } = await plantDemoGarden(ctx);
        return [
          `This is a demo, and is deleted when it stops. Sign in at ${ctx.config.publicUrl}/login`,
          `Email: ${email}`,
          `Password: ${password}`,
        ];
      },
    );
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
