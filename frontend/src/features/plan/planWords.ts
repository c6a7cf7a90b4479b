import { SOWING_STEP_LABELS, type SowingStep } from '@contract/crops';
import { daysBetween } from '@contract/days';
import type { PlanStep } from '@contract/plan';
import { msg, plural, t } from '@lingui/core/macro';
import { formatShortDay } from '../../lib/dates';
import { say } from '../../lib/language';

export const PLAN_FAILED = msg`Failed to load the plan`;
export const SAVE_FAILED = msg`Failed to save the plan`;

export const dayWords = (step: SowingStep, day: string): string =>
  t`${{ step: say(SOWING_STEP_LABELS[step]) }} ${{ date: formatShortDay(day) }}`;

/** When it was done or is now due, and how far that is from the plan. Empty if there is nothing to add to the plan. */
export function againstPlan({ plannedOn, dueOn, doneOn, isOpen }: PlanStep): string {
  const days = daysBetween(plannedOn, doneOn ?? dueOn);
  const date = formatShortDay(doneOn ?? dueOn);
  if (!doneOn) return !isOpen ? t`Not done` : days > 0 ? t`Now due ${date}` : '';
  if (days < 0)
    return plural({ days: -days }, { one: `Done ${date}, # day early`, other: `Done ${date}, # days early` });
  return plural(days, { 0: `Done ${date}`, one: `Done ${date}, # day late`, other: `Done ${date}, # days late` });
}
