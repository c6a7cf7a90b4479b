import { FAILED } from '@contract/messages';
import { GROWTH_PATTERNS, PLANT_TYPES, VARIETY_TAGS } from '@contract/vocabulary';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { SubmitButton } from '../../ui/SubmitButton';
import { FormChips, FormMultiSelect } from '../../ui/listFields';
import { ModalActions } from '../../ui/Modal';
import { wordOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { varietySchema, type VarietyValues } from './varietyValues';

const WORDING = {
  add: { back: 'Back', submit: 'Create Variety', pending: 'Creating...', failed: FAILED.createVariety },
  edit: { back: 'Cancel', submit: 'Save Variety', pending: 'Saving...', failed: FAILED.updateVariety },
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
  const isEdit = mode === 'edit';
  const fixedWhenEditing = { input: { readOnly: isEdit } };
  // The API takes any type, so the variety's own may not be among the usual ones.
  const plantTypes = [...new Set([...PLANT_TYPES, initialValues.plantType])].filter(Boolean);

  return (
    <SaveForm initialValues={initialValues} schema={varietySchema} fallback={wording.failed} onSave={onSave}>
      {({ values }) => (
        <>
          <FormTextField name="primaryCommonName" label="Common name" required />
          <FieldRow>
            <FormTextField
              name="genusName"
              label="Genus"
              required
              slotProps={fixedWhenEditing}
              helperText={isEdit && 'Genus cannot be changed when editing'}
            />
            <FormTextField
              name="speciesName"
              label="Species"
              required
              slotProps={fixedWhenEditing}
              helperText={isEdit && 'Species cannot be changed when editing'}
            />
          </FieldRow>
          <FieldRow>
            <FormTextField name="subspecies" label="Subspecies" helperText="Or a lower rank: var. capitata" />
            <FormTextField name="cultivarName" label="Cultivar name" helperText="Without its quotes: Brandywine" />
          </FieldRow>
          <FieldRow>
            <FormSelect name="plantType" label="Plant type" emptyLabel="Not known" options={wordOptions(plantTypes)} />
            <FormSelect
              name="growthPattern"
              label="Growth pattern"
              emptyLabel="Not known"
              options={wordOptions(GROWTH_PATTERNS)}
            />
          </FieldRow>
          <FormTextField
            name="category"
            label="Category"
            helperText="Words such as pollinator or medicinal earn badges"
          />
          <FormChips name="alternativeNames" label="Alternative names" />
          <FormMultiSelect name="tags" label="Tags" options={VARIETY_TAGS.map((tag) => ({ value: tag, label: tag }))} />
          <ModalActions>
            <Button color="inherit" onClick={() => onBack(values)}>
              {wording.back}
            </Button>
            <SubmitButton pendingLabel={wording.pending}>
              {values === duplicate ? 'Use the existing one' : wording.submit}
            </SubmitButton>
          </ModalActions>
        </>
      )}
    </SaveForm>
  );
}
