import { atMost, type Check, firstOf, required } from './checks';
import { msg } from './message';

export const PROBLEM_KIND_LABELS = { PEST: msg('Pest'), DISEASE: msg('Disease'), DAMAGE: msg('Damage') } as const;
export type ProblemKind = keyof typeof PROBLEM_KIND_LABELS;

/** `tasks` is the most that one treatment may make, over all its plants and rounds. */
export const TREATMENT_LIMITS = { times: 20, everyDays: 365, tasks: 10_000 } as const;

export const healthChecks = {
  problemName: firstOf(required(msg('Name is required')), atMost(100, msg('Name too long'))),
  /** Leaves room in a task's note for the number of the round. */
  treatment: firstOf(required(msg('Say what the treatment is')), atMost(200, msg('Name too long'))),
} satisfies Record<string, Check>;
