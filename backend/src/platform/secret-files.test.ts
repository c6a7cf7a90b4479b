import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readSecretFiles } from './secret-files';

const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-secret-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(text: string) {
  writeFileSync(path.join(folder, 'secret'), text);
  return path.join(folder, 'secret');
}

test.each(['#a b', '#a b\n', '\ufeff#a b\r\n\r\n', '# created: today\n#a b\n'])('a secret is read from %j', (text) => {
  expect(readSecretFiles({ PGPASSWORD_FILE: fileWith(text), SSL_CERT_FILE: '/nowhere' })).toEqual({
    PGPASSWORD: '#a b',
  });
});

test('a file that is missing, empty or beside its value is refused by name', () => {
  expect(() => readSecretFiles({ SMTP_URL_FILE: path.join(folder, 'none') })).toThrow('SMTP_URL_FILE cannot be read');
  expect(() => readSecretFiles({ SMTP_URL_FILE: fileWith('\n') })).toThrow('SMTP_URL_FILE names an empty file');
  expect(() => readSecretFiles({ SMTP_URL_FILE: fileWith('a'), SMTP_URL: 'b' })).toThrow('both set');
});
