import { checkFrostDay } from '@contract/crops';
import type { Climate } from '@contract/sowing-windows';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object, string, type StringSchema } from 'yup';
import { monthName } from '../../lib/dates';
import { say } from '../../lib/language';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDialog } from '../../ui/FormDialog';
import { useSetClimateMutation } from './crops.generated';

type Values = Record<'lastMonth' | 'lastDay' | 'firstMonth' | 'firstDay', string> & { isFrostFree: boolean };

const twoDigits = (text = ''): string => text.trim().padStart(2, '0');
const frostOf = (month = '', day = ''): string | null => (month || day ? `${month}-${twoDigits(day)}` : null);

/** Both dates are given, or neither. */
const dayOf = (which: 'last' | 'first'): StringSchema =>
  string().test((day, { parent, createError }) => {
    const { isFrostFree, ...parts } = parent as Partial<Values>;
    if (isFrostFree || !Object.values(parts).some(Boolean)) return true;
    const isWrong = checkFrostDay(frostOf(parts[`${which}Month`], day) ?? '');
    return !isWrong || createError({ message: say(msg`Choose a month, and a day that it has`) });
  });

const SCHEMA = object({ lastDay: dayOf('last'), firstDay: dayOf('first') });

interface FrostDialogProps {
  climate: Climate;
  /** With the dates as they are now. */
  onSaved?: (climate: Climate) => void;
  onClose: () => void;
}

export function FrostDialog({ climate, onSaved, onClose }: FrostDialogProps): ReactElement {
  const [setClimate] = useSetClimateMutation();
  const months = Array.from({ length: 12 }, (_, at) => ({ value: twoDigits(`${at + 1}`), label: monthName(at + 1) }));
  const partsOf = (frost: string | null): string[] => (frost ? [frost.slice(0, 2), `${Number(frost.slice(3))}`] : []);
  const [lastMonth = '', lastDay = ''] = partsOf(climate.lastFrost);
  const [firstMonth = '', firstDay = ''] = partsOf(climate.firstFrost);

  async function save({ isFrostFree, ...parts }: Values): Promise<void> {
    const input = {
      isFrostFree,
      lastFrost: isFrostFree ? null : frostOf(parts.lastMonth, parts.lastDay),
      firstFrost: isFrostFree ? null : frostOf(parts.firstMonth, parts.firstDay),
    };
    await setClimate({ variables: { input } });
    onSaved?.(input);
  }

  return (
    <FormDialog
      title={t`Frost dates`}
      initialValues={{ lastMonth, lastDay, firstMonth, firstDay, isFrostFree: climate.isFrostFree }}
      schema={SCHEMA}
      fallback={msg`Failed to save the frost dates`}
      onSave={save}
      onClose={onClose}
    >
      {({ values }) => (
        <>
          <Typography color="textSecondary">
            {t`When to sow each crop is counted from the last frost of an average spring and the first of an average autumn.`}
          </Typography>
          {!values.isFrostFree && (
            <>
              <FieldRow minWidth={130}>
                <FormSelect name="lastMonth" label={t`Last frost: month`} options={months} emptyLabel={t`Not set`} />
                <CountField name="lastDay" label={t`Last frost: day`} />
              </FieldRow>
              <FieldRow minWidth={130}>
                <FormSelect name="firstMonth" label={t`First frost: month`} options={months} emptyLabel={t`Not set`} />
                <CountField name="firstDay" label={t`First frost: day`} />
              </FieldRow>
            </>
          )}
          <FormCheckbox name="isFrostFree" label={t`It never freezes here`} />
        </>
      )}
    </FormDialog>
  );
}
