import pLimit from 'p-limit';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { Column, type DataSource, Entity, LessThan, PrimaryColumn } from 'typeorm';
import { msg } from '../contract/message';
import { AppError } from './errors';
import { giveWay } from './give-way';
import { digestOf } from './secrets';

export interface Limit {
  name: string;
  tries: number;
  minutes: number;
}

/** A limit, and who it is counted for. */
export type Allowance = readonly [limit: Limit, subject: string];

type Guess<T> = () => Promise<T | undefined>;

/** The table that rate-limiter-flexible keeps its counts in. */
@Entity('rate_limit')
export class RateLimit {
  @PrimaryColumn('varchar', { length: 255 })
  key!: string;

  @Column('integer', { default: 0 })
  points!: number;

  @Column('bigint', { nullable: true })
  expire!: string | null;
}

/** Counts in the database, so that instances share it. Never call it inside a transaction: it uses its own connection. */
export class RateLimiter {
  private readonly counters = new Map<string, RateLimiterPostgres>();
  /** One is hashed while the next is counted. More would only fill the database's queue, and use up good tries. */
  private readonly attempts = pLimit(2);

  constructor(private readonly source: DataSource) {}

  /** Counts one try against each allowance, and refuses if any is used up. */
  async spend(...allowances: Allowance[]): Promise<void> {
    for (const [limit, subject] of allowances) {
      try {
        await this.counter(limit).consume(digestOf(subject));
      } catch (refusal) {
        throw refusal instanceof RateLimiterRes ? tooMany(refusal) : refusal;
      }
    }
  }

  /** Refuses if the allowance is used up, without counting. */
  async check([limit, subject]: Allowance): Promise<void> {
    const state = await this.counter(limit).get(digestOf(subject));
    if (state?.remainingPoints === 0) throw tooMany(state);
  }

  /** Limits wrong guesses, for which `guess` gives nothing. The try is paid first, so a flood gains no extra ones. */
  attempt<T>(allowances: Allowance[], guess: Guess<T>): Promise<T | undefined> {
    return this.attemptAfter(() => Promise.resolve([allowances, guess]));
  }

  /** The same, where the allowances depend on a look-up, which must wait its turn too. */
  attemptAfter<T>(lookUp: () => Promise<[Allowance[], Guess<T>]>): Promise<T | undefined> {
    return this.attempts(async () => {
      const inBurst = this.attempts.pendingCount > 0;
      if (inBurst) await giveWay();
      const [allowances, guess] = await lookUp();
      await this.spend(...allowances);
      const result = await guess();
      if (result === undefined) return undefined;
      if (inBurst) await giveWay();
      for (const [limit, subject] of allowances) await this.counter(limit).reward(digestOf(subject));
      return result;
    });
  }

  async forgetExpired(): Promise<void> {
    await this.source.manager.delete(RateLimit, { expire: LessThan(String(Date.now())) });
  }

  private counter({ name, tries, minutes }: Limit): RateLimiterPostgres {
    const counter =
      this.counters.get(name) ??
      new RateLimiterPostgres({
        storeClient: this.source,
        storeType: 'typeorm',
        tableName: 'rate_limit',
        tableCreated: true,
        clearExpiredByTimeout: false,
        keyPrefix: name,
        points: tries,
        duration: minutes * 60,
      });
    this.counters.set(name, counter);
    return counter;
  }
}

function tooMany({ msBeforeNext }: RateLimiterRes): AppError {
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const message = msg('Too many attempts. Try again in {minutes, plural, =1 {a minute} other {# minutes}}', {
    minutes,
  });
  return new AppError('RATE_LIMITED', message, { retryAfterSeconds });
}
