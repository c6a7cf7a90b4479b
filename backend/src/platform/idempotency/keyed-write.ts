import { createHmac } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { msg } from '../../contract/message';
import { ALREADY_DONE } from '../../contract/messages';
import type { Context } from '../context';
import { firstRow, prepared, sql, type Sql } from '../database/sql';
import { DAY_MS, later } from '../durations';
import { conflict, invalid, propertyOf } from '../errors';
import type { SecretStub } from './answered-write.entity';

const LONGEST_KEY = 255;

/** Keys that were first used before this are forgotten. */
export const keysKeptSince = (ctx: Context): Date => later(ctx.now(), -DAY_MS);

/** One request's `Idempotency-Key`, and what has become of it so far. */
export class KeyedWrite {
  /** An operation that writes has let the caller in. Reads ignore the key. */
  isAttempted = false;
  /** The caller's credentials or tries fell short, so they get no earlier answer either. */
  isBarred = false;
  /** This request's write has committed, and so it was the first. */
  isFirst = false;
  uploadDigest: string | null = null;
  readonly secrets: Array<SecretStub & { text: string }> = [];
  /** Whose the key is when nobody is signed in. */
  private holder: unknown;

  constructor(
    private readonly key: string,
    private readonly request: unknown,
  ) {
    this.holder = request;
  }

  /** Keyed with the key, which is not stored, since a request may hold a password. */
  private digest(value: unknown): string {
    return createHmac('sha256', this.key).update(JSON.stringify(value)).digest('hex');
  }

  get requestDigest(): string {
    return this.digest(this.request);
  }

  keyDigest(ctx: Context): string {
    return this.digest(ctx.viewer?.userId ?? this.holder);
  }

  attempt(): void {
    if (this.key.length > LONGEST_KEY) {
      throw invalid('Idempotency-Key', msg('Idempotency-Key is longer than {most} characters', { most: LONGEST_KEY }));
    }
    this.isAttempted = true;
  }

  /** With no account and without this, a key counts only together with the whole request. */
  heldBy(...credentials: string[]): void {
    this.holder = credentials;
  }

  /** An upload is no part of the request until it has arrived. */
  async addUpload(file: string, fields: object = {}): Promise<void> {
    const digest = createHmac('sha256', this.key).update(JSON.stringify(fields));
    await pipeline(createReadStream(file), async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) digest.update(chunk);
    });
    this.uploadDigest = digest.digest('hex');
  }

  private get needsClaim(): boolean {
    return this.isAttempted && !this.isFirst;
  }

  private insertion(ctx: Context): Sql {
    return sql`INSERT INTO answered_write (key_digest, user_id, request_digest, upload_digest, created_at)
      SELECT ${this.keyDigest(ctx)}, ${ctx.viewer?.userId ?? null}, ${this.requestDigest}, ${this.uploadDigest}, ${ctx.now()}`;
  }

  /** Takes the key for the open transaction. A twin that is still running holds it up here, and then turns it away. */
  async claim(ctx: Context): Promise<void> {
    if (!this.needsClaim) return;
    const claimed = await firstRow(
      ctx,
      prepared(sql`${this.insertion(ctx)}
        ON CONFLICT (key_digest) DO UPDATE SET request_digest = excluded.request_digest,
          upload_digest = excluded.upload_digest, created_at = excluded.created_at, answer = NULL, secrets = DEFAULT
          WHERE answered_write.created_at < ${keysKeptSince(ctx)}
        RETURNING key_digest`),
    );
    if (!claimed) throw conflict(ALREADY_DONE);
    ctx.commitHooks?.push(() => Promise.resolve(void (this.isFirst = true)));
  }

  /** Takes the key in the write's one statement, which a key that is taken undoes whole. It then gives undefined. */
  async claimWithin<T>(ctx: Context, write: (claim?: Sql) => Promise<T | undefined>): Promise<T | undefined> {
    if (!this.needsClaim) return write();
    try {
      const written = await write(this.insertion(ctx));
      this.isFirst = written !== undefined;
      return written;
    } catch (error) {
      if (propertyOf(error, 'constraint') === 'answered_write_pkey') return undefined;
      throw error;
    }
  }
}
