import { addDays } from '@contract/days';
import { PLAN_LIMITS } from '@contract/plan';
import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { formatDay } from '../../lib/dates';
import { wholeNumber } from '../../lib/validation';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormDialog } from '../../ui/FormDialog';
import { type PlannedFaceFragment, useRepeatPlannedSowingMutation } from './plan.generated';
import { SAVE_FAILED } from './planWords';
import { useAnnouncePlanned } from './useAnnouncePlanned';

const START = { everyWeeks: '3', times: '3' };
const SCHEMA = object({ everyWeeks: wholeNumber(PLAN_LIMITS.everyWeeks), times: wholeNumber(PLAN_LIMITS.repeats) });

export function RepeatDialog({ sowing, onClose }: { sowing: PlannedFaceFragment; onClose: () => void }): ReactElement {
  const [repeat] = useRepeatPlannedSowingMutation();
  const announcePlanned = useAnnouncePlanned();
  async function save({ everyWeeks, times }: typeof START): Promise<void> {
    const input = { everyWeeks: Number(everyWeeks), times: Number(times) };
    announcePlanned((await repeat({ variables: { id: sowing.id, input } })).data?.repeatPlannedSowing);
  }
  const lastDay = ({ everyWeeks, times }: typeof START): string =>
    formatDay(addDays(sowing.sowOn, 7 * Number(everyWeeks) * Number(times)));
  return (
    <FormDialog
      title={t`Repeat ${{ name: sowing.name }}`}
      initialValues={START}
      schema={SCHEMA}
      fallback={SAVE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      {({ values }) => (
        <>
          <FieldRow minWidth={130}>
            <CountField name="everyWeeks" label={t`Weeks between`} autoFocus />
            <CountField name="times" label={t`More sowings`} />
          </FieldRow>
          <Typography color="textSecondary" sx={{ minHeight: 24 }}>
            {SCHEMA.isValidSync(values) && t`The last is sown on ${{ date: lastDay(values) }}.`}
          </Typography>
        </>
      )}
    </FormDialog>
  );
}
