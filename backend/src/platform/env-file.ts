import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** An address with no quotes round it and a `#` in its password, where Node would start a comment. */
const HASH_IN_PASSWORD = /^([ \t]*(?:export )?\w+_URL[ \t]*=[ \t]*)(\w+:\/\/\S*#\S*@[^\s#]*)/gm;

/** Windows PowerShell writes UTF-16, or UTF-8 with a byte order mark, and appends UTF-16 to a file of either kind. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll('\0', '');
}

function quoted(value: string): string {
  const quote = ["'", '`'].find((sign) => !value.includes(sign)) ?? '"';
  return quote + value + quote;
}

/** The settings in a `.env` file, if there is one. */
export function readEnvFile(file: string): object {
  if (!existsSync(file)) return {};
  const text = decode(readFileSync(file));
  return parseEnv(text.replace(HASH_IN_PASSWORD, (_, start: string, url: string) => start + quoted(url)));
}
