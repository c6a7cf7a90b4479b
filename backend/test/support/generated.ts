/** `FUZZ_ROUNDS=20 FUZZ_SEED=7 npm test` tries twenty times as many generated cases, and other ones. */
export const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
export const SEED = Number(process.env.FUZZ_SEED ?? 1753);

/** Parameters for fast-check, given how many cases an ordinary run tries. */
export const cases = (count: number) => ({ seed: SEED, numRuns: count * ROUNDS, endOnFailure: true });

export const FUZZ_TIMEOUT = 120_000 * ROUNDS;
