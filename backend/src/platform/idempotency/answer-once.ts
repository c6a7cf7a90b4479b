import { setTimeout as sleep } from 'node:timers/promises';
import { LessThan, MoreThanOrEqual } from 'typeorm';
import { msg } from '../../contract/message';
import { ALREADY_DONE } from '../../contract/messages';
import type { Context } from '../context';
import { execute, prepared, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { conflict } from '../errors';
import { AnsweredWrite } from './answered-write.entity';
import { type KeyedWrite, keysKeptSince } from './keyed-write';
import { renewSecret } from './shown-once';

/** How long a repeat waits for the first request, which has committed, to put its answer together. */
const PATIENCE = { looks: 50, everyMs: 100 };

/** JSON never holds this character bare, so no user's text can pass for a blank. */
const blankFor = (index: number): string => `\x01${index}\x01`;

async function store(ctx: Context, write: KeyedWrite, answer: unknown): Promise<void> {
  const json = write.secrets.reduce((all, { text }, at) => all.replaceAll(text, blankFor(at)), JSON.stringify(answer));
  const secrets = JSON.stringify(write.secrets.map(({ kind, ref }) => ({ kind, ref })));
  await execute(
    ctx,
    prepared(
      sql`UPDATE answered_write SET answer = ${json}, secrets = ${secrets} WHERE key_digest = ${write.keyDigest(ctx)}`,
    ),
    // The write is stored, so this must not make the caller think that it is not.
  ).catch((err: unknown) => ctx.log.error({ err }, 'the answer to a write was not kept'));
}

function withNewSecrets(outer: Context, keyDigest: string, answer: string): Promise<string> {
  return inTransaction({ ...outer, keyedWrite: null }, async (ctx) => {
    const lock = { mode: 'pessimistic_write' } as const;
    const { secrets } = await ctx.db.findOneOrFail(AnsweredWrite, { where: { keyDigest }, lock });
    let filled = answer;
    for (const [at, stub] of secrets.entries()) {
      const renewed = await renewSecret(ctx, stub);
      if (!renewed) throw conflict(msg('This was already done, and what it made has since been revoked'));
      stub.ref = renewed.ref;
      filled = filled.replaceAll(blankFor(at), renewed.text);
    }
    await execute(
      ctx,
      sql`UPDATE answered_write SET secrets = ${JSON.stringify(secrets)} WHERE key_digest = ${keyDigest}`,
    );
    return filled;
  });
}

async function earlierAnswer(ctx: Context, write: KeyedWrite): Promise<string | undefined> {
  const keyDigest = write.keyDigest(ctx);
  for (let look = 0; look < PATIENCE.looks; look++) {
    const earlier = await ctx.db.findOneBy(AnsweredWrite, {
      keyDigest,
      createdAt: MoreThanOrEqual(keysKeptSince(ctx)),
    });
    if (!earlier) return undefined;
    const isOtherFile = write.uploadDigest !== null && write.uploadDigest !== earlier.uploadDigest;
    if (earlier.requestDigest !== write.requestDigest || isOtherFile) {
      throw conflict(msg('This Idempotency-Key was used for another request'));
    }
    if (earlier.answer === null) await sleep(PATIENCE.everyMs);
    else return earlier.secrets.length > 0 ? withNewSecrets(ctx, keyDigest, earlier.answer) : earlier.answer;
  }
  // The server stopped between the commit and the answer.
  throw conflict(ALREADY_DONE);
}

/**
 * The answer to a request that may be a repeat. A repeat runs like any request but cannot commit, since its key is
 * taken. Whatever it then says, the first one's answer is given instead. That answer must survive being JSON.
 */
export async function answerOnce<Answer>(ctx: Context, run: () => Answer | Promise<Answer>): Promise<Answer> {
  const write = ctx.keyedWrite;
  if (!write) return run();
  const running = Promise.resolve().then(run);
  const [outcome] = await Promise.allSettled([running]);
  if (write.isFirst) {
    if (outcome.status === 'fulfilled') await store(ctx, write, outcome.value);
    return running;
  }
  const earlier = write.isAttempted && !write.isBarred ? await earlierAnswer(ctx, write) : undefined;
  return earlier === undefined ? running : (JSON.parse(earlier) as Answer);
}

export async function forgetOldAnswers(ctx: Context): Promise<void> {
  await ctx.db.delete(AnsweredWrite, { createdAt: LessThan(keysKeptSince(ctx)) });
}
