import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CROCKFORD_BASE32 } from '../contract/codes';

export function randomCode(length: number): string {
  return Array.from({ length }, () => CROCKFORD_BASE32[randomInt(CROCKFORD_BASE32.length)]).join('');
}

/** 256 random bits. Store only its `digestOf`. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
