import { checks, required } from '@contract/checks';
import { healthChecks, PROBLEM_KIND_LABELS } from '@contract/health';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { labelledOptions } from '../../ui/options';

export const CHANGE_FAILED = msg`Failed to change the problem`;

export const PROBLEM_SCHEMA = object({
  name: checked(healthChecks.problemName),
  note: checked(checks.notes),
  openedOn: checked(required(msg`Date is required`)),
});

export function ProblemFields(): ReactElement {
  return (
    <>
      <FormTextField name="name" label={t`What is wrong`} placeholder={t`Spider mites`} autoComplete="off" autoFocus />
      <FieldRow minWidth={150}>
        <FormSelect name="kind" label={t`Kind`} options={labelledOptions(PROBLEM_KIND_LABELS)} />
        <FormDayField name="openedOn" label={t`Noticed`} ifFuture={msg`Date cannot be in the future`} />
      </FieldRow>
      <FormTextField name="note" label={t`Note`} multiline minRows={2} />
    </>
  );
}
