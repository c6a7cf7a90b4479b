import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { labelledOptions } from '../../ui/options';
import { LIGHT, TOXICITY } from './careWords';

export function CareFields(): ReactElement {
  const toxicity = { emptyLabel: t`Not known`, options: labelledOptions(TOXICITY) };
  return (
    <>
      <FieldRow>
        <FormSelect name="light" label={t`Light`} emptyLabel={t`Not known`} options={labelledOptions(LIGHT)} />
        <FormTextField
          name="waterEveryDays"
          label={t`Days between waterings`}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
        />
      </FieldRow>
      <FieldRow>
        <FormSelect name="toxicToPets" label={t`For pets`} {...toxicity} />
        <FormSelect name="toxicToPeople" label={t`For people`} {...toxicity} />
      </FieldRow>
    </>
  );
}
