import { readConfig } from './config';

test('needs no settings', () => {
  expect(readConfig({})).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:4000',
    trustProxy: false,
  });
});

test('reads good values', () => {
  expect(
    readConfig({ PORT: '81', PUBLIC_URL: 'https://Plants.example.org/', TRUST_PROXY: '10.0.0.0/8, loopback' }),
  ).toMatchObject({
    port: 81,
    publicUrl: 'https://plants.example.org',
    trustProxy: ['10.0.0.0/8', 'loopback'],
  });
});

test.each(['pa#ss', '12/34', 'wh?t', '50%off', 'p@ss#word', 'a:b^c', 'a/b@c/d', 'grün$&'])(
  'the password %s may be written as it is, or encoded',
  (password) => {
    const encoded = encodeURIComponent(password);
    for (const given of [password, encoded]) {
      expect(
        readConfig({ SMTP_URL: `smtp://me@a.org:${given}@host:587`, DATABASE_URL: `postgres://me:${given}@host/db` }),
      ).toMatchObject({
        smtpUrl: `smtp://me%40a.org:${encoded}@host:587`,
        databaseUrl: `postgres://me:${encoded}@host/db`,
      });
    }
  },
);

test.each([
  'postgres://me:pw@host/my@db',
  'postgres://host:5432/db?user=me@a.org',
  'postgres://me:pw@/db?host=/run/postgresql&application_name=a@b',
])('%s keeps its meaning', (DATABASE_URL) => {
  expect(readConfig({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'two words'],
  ['PUBLIC_URL', 'plants.example.org'],
  ['PUBLIC_URL', 'https://example.org/plants'],
  ['DATABASE_URL', 'mysql://user:secret@host/db'],
  ['SMTP_URL', 'mail.example.org'],
  ['S3_BUCKET', 's3://photos'],
  ['S3_ENDPOINT', 's3.example.org'],
  ['METRICS_PORT', 'on'],
  ['MAIL_FROM', 'nobody'],
  ['TRUST_PROXY', 'true'],
  ['LOG_LEVEL', 'loud'],
])('names %s when it is %s', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*secret)`));
});

describe('backups', () => {
  const photos = { S3_BUCKET: 'photos', S3_ENDPOINT: 'http://127.0.0.1:1' };

  test('go to the data folder, unless that is only scratch space', () => {
    const DATABASE_URL = 'postgres://host/db';
    const { backups, dataDir } = readConfig({ DATABASE_URL });
    expect(backups?.place).toEqual({ folder: `${dataDir}/backups` });
    expect(readConfig({ DATABASE_URL, ...photos }).backups).toBeUndefined();
  });

  test("go to the photos' store unless given another", () => {
    expect(readConfig({ ...photos, BACKUP_TO: 's3://safe/my/garden/' }).backups?.place).toMatchObject({
      bucket: { name: 'safe', endpoint: photos.S3_ENDPOINT },
      prefix: 'my/garden/',
    });
  });

  test.each([
    [{ BACKUP_TO: 'backups' }, 'full path'],
    [{ BACKUP_TO: 's3://safe/../up' }, 'full path'],
    [{ BACKUP_TO: '/data/files/mine', DATA_DIR: '/data' }, 'must not be inside'],
    [{ BACKUP_TO: 's3://photos/backups', ...photos }, 'another bucket'],
    [{ BACKUP_TO: 's3://safe', BACKUP_S3_ACCESS_KEY_ID: 'a' }, 'together'],
    [{ BACKUP_S3_ENDPOINT: photos.S3_ENDPOINT }, 'BACKUP_TO must be like'],
    [{ BACKUP_KEEP_DAILY: '0' }, 'from 1 to 120'],
    [{ BACKUP_KEY: 'age1public' }, 'a secret key'],
  ])('%j is refused', (settings, message) => expect(() => readConfig(settings)).toThrow(message));
});
