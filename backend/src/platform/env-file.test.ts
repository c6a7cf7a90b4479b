import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readEnvFile } from './env-file';

const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(...parts: Buffer[]) {
  writeFileSync(path.join(folder, '.env'), Buffer.concat(parts));
  return { ...readEnvFile(path.join(folder, '.env')) };
}

const [first, second] = ['DATA_DIR=Gärten\r\n', 'PORT=81\r\n'];

test.each([
  ['UTF-8 with a byte order mark', [Buffer.from(`\ufeff${first}${second}`)]],
  ['UTF-16', [Buffer.from(`\ufeff${first}${second}`, 'utf16le')]],
  ['UTF-8 with UTF-16 appended', [Buffer.from(first), Buffer.from(second, 'utf16le')]],
])('reads %s', (_, parts) => {
  expect(read(...parts)).toEqual({ DATA_DIR: 'Gärten', PORT: '81' });
});

test('a # in a password starts no comment, and one after the address does', () => {
  const text = `SMTP_URL=smtp://me:it's#1@host # ask a@b\nDATABASE_URL=postgres://me:pw@host/db#old\n`;
  expect(read(Buffer.from(text))).toEqual({
    SMTP_URL: "smtp://me:it's#1@host",
    DATABASE_URL: 'postgres://me:pw@host/db',
  });
});
