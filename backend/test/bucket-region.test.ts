import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { sprigbook } from './support/program';
import { freePort, freshStorage } from './support/storage';

test.each([
  ["the profile's region is used", 'eu-west-2', {}, ['eu-west-2']],
  ['AWS_REGION comes before it', 'ap-south-1', { AWS_REGION: 'ap-south-1' }, ['ap-south-1']],
  ['a bucket that refuses it still opens with the default', 'us-east-1', {}, ['eu-west-2', 'us-east-1']],
])('%s', async (_, bucketRegion, settings, expected) => {
  // SeaweedFS takes any region, so this stands in for a store that does not.
  const signedFor: unknown[] = [];
  const store = createServer((request, response) => {
    const region = request.headers.authorization?.split('/')[2];
    signedFor.push(region);
    if (region === bucketRegion) response.end('<ListBucketResult></ListBucketResult>');
    else response.writeHead(400).end('<Error><Code>AuthorizationHeaderMalformed</Code></Error>');
  });
  const port = await freePort();
  await once(store.listen(port, '127.0.0.1'), 'listening');
  const storage = await freshStorage();
  const profiles = path.join(storage.settings.DATA_DIR!, 'profiles');
  writeFileSync(profiles, '[profile garden]\nregion=eu-west-2\naws_access_key_id=a\naws_secret_access_key=b\n');

  const { status } = await sprigbook(['invite'], {
    ...storage.settings,
    S3_BUCKET: 'photos',
    S3_ENDPOINT: `http://127.0.0.1:${port}`,
    AWS_PROFILE: 'garden',
    AWS_CONFIG_FILE: profiles,
    AWS_SHARED_CREDENTIALS_FILE: profiles,
    ...settings,
  });
  store.close();
  await storage.remove();
  expect([status, signedFor]).toEqual([0, expected]);
});
