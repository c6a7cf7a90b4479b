import { FAILED } from '@contract/messages';
import { GROWTH_PATTERNS, PLANT_TYPES, VARIETY_TAGS } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { useViewer } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { SubmitButton } from '../../ui/SubmitButton';
import { FormChips, FormMultiSelect } from '../../ui/listFields';
import { ModalActions } from '../../ui/Modal';
import { SaveForm } from '../../ui/SaveForm';
import { CareFields } from './CareFields';
import { varietySchema, type VarietyValues } from './varietyValues';
import { varietyWord, wordOptions } from './varietyWords';

const WORDING = {
  add: { back: msg`Back`, submit: msg`Create Variety`, pending: msg`Creating...`, failed: FAILED.createVariety },
  edit: { back: msg`Cancel`, submit: msg`Save Variety`, pending: msg`Saving...`, failed: FAILED.updateVariety },
} as const;

interface VarietyFormProps {
  mode: keyof typeof WORDING;
  initialValues: VarietyValues;
  onSave: (values: VarietyValues) => Promise<void>;
  onBack: (values: VarietyValues) => void;
  /** Values that turned out to name a variety that exists. */
  duplicate?: VarietyValues | undefined;
}

export function VarietyForm({ mode, initialValues, onSave, onBack, duplicate }: VarietyFormProps): ReactElement {
  const wording = WORDING[mode];
  const { isAdmin } = useViewer();
  const isEdit = mode === 'edit';
  const fixedWhenEditing = { input: { readOnly: isEdit } };
  // The API takes any type, so the variety's own may not be among the usual ones.
  const plantTypes = [...new Set([...PLANT_TYPES, initialValues.plantType])].filter(Boolean);

  return (
    <SaveForm initialValues={initialValues} schema={varietySchema} fallback={wording.failed} onSave={onSave}>
      {({ values }) => (
        <>
          <FormTextField name="primaryCommonName" label={t`Common name`} required />
          <FieldRow>
            <FormTextField
              name="genusName"
              label={t`Genus`}
              required
              slotProps={fixedWhenEditing}
              helperText={isEdit && t`Genus cannot be changed when editing`}
            />
            <FormTextField
              name="speciesName"
              label={t`Species`}
              required
              slotProps={fixedWhenEditing}
              helperText={isEdit && t`Species cannot be changed when editing`}
            />
          </FieldRow>
          <FieldRow>
            <FormTextField name="subspecies" label={t`Subspecies`} helperText={t`Or a lower rank: var. capitata`} />
            <FormTextField
              name="cultivarName"
              label={t`Cultivar name`}
              helperText={t`Without its quotes: Brandywine`}
            />
          </FieldRow>
          <FieldRow>
            <FormSelect
              name="plantType"
              label={t`Plant type`}
              emptyLabel={t`Not known`}
              options={wordOptions(plantTypes)}
            />
            <FormSelect
              name="growthPattern"
              label={t`Growth pattern`}
              emptyLabel={t`Not known`}
              options={wordOptions(GROWTH_PATTERNS)}
            />
          </FieldRow>
          <FormTextField
            name="category"
            label={t`Category`}
            helperText={t`Words such as pollinator or medicinal earn badges`}
          />
          <FormChips name="alternativeNames" label={t`Alternative names`} />
          <FormMultiSelect
            name="tags"
            label={t`Tags`}
            options={VARIETY_TAGS.map((tag) => ({ value: tag, label: varietyWord(tag) }))}
          />
          {isEdit && isAdmin && <CareFields />}
          <ModalActions>
            <Button color="inherit" onClick={() => onBack(values)}>
              {say(wording.back)}
            </Button>
            <SubmitButton pendingLabel={say(wording.pending)}>
              {values === duplicate ? t`Use the existing one` : say(wording.submit)}
            </SubmitButton>
          </ModalActions>
        </>
      )}
    </SaveForm>
  );
}
