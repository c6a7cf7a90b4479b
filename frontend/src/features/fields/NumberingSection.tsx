import { checkNumberPattern } from '@contract/number-pattern';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { useNumberingQuery, useSetNumberPatternMutation } from './fieldEditing.generated';

const SCHEMA = object({ numberPattern: checked(checkNumberPattern) });
const EXAMPLE = '{year}.####';

export function NumberingSection(): ReactElement | null {
  const collection = useNumberingQuery({ variables: { isGiven: false } }).data?.collection;
  const [setPattern] = useSetNumberPatternMutation();
  if (!collection) return null;
  const { numberPattern, nextNumber } = collection;

  async function save(values: { numberPattern: string }): Promise<void> {
    await setPattern({ variables: { pattern: values.numberPattern.trim() || null } });
    toast.success(t`Numbering saved`);
  }

  return (
    <Section title={t`Numbering`}>
      <SaveForm
        initialValues={{ numberPattern: numberPattern ?? '' }}
        schema={SCHEMA}
        fallback={msg`Failed to save the numbering`}
        onSave={save}
      >
        <FormTextField
          name="numberPattern"
          label={t`Pattern`}
          placeholder={EXAMPLE}
          autoComplete="off"
          helperText={
            nextNumber
              ? t`The next plant gets ${nextNumber}, and its first cutting ${nextNumber}/1.`
              : t`Plants are numbered 1, 2, 3. For accession numbers, give a pattern such as ${{ example: EXAMPLE }}.`
          }
        />
        <SubmitButton sx={{ alignSelf: 'start' }}>{t`Save`}</SubmitButton>
      </SaveForm>
    </Section>
  );
}
