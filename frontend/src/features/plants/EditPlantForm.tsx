import { useApolloClient } from '@apollo/client/react';
import { valueNamed, withFieldValue } from '@contract/fields';
import { FAILED } from '@contract/messages';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { FormikHelpers } from 'formik';
import { type ReactElement, useState } from 'react';
import { changesBetween } from '../../lib/changes';
import { errorCode } from '../../lib/errors';
import { say } from '../../lib/language';
import { SubmitButton } from '../../ui/SubmitButton';
import { FormActions } from '../../ui/FormActions';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { PlantFields } from './PlantFields';
import { useUpdatePlant } from './plantMutations';
import { PlantByIdDocument, type PlantDetailsFragment } from './plants.generated';
import { plantInput, plantSchema, type PlantValues, plantValues } from './plantValues';

const CHANGED_ELSEWHERE = msg`This plant was changed elsewhere while you were editing. Your changes are still here, and the other fields are now up to date. Look them over, then save again.`;

interface EditPlantFormProps {
  plant: PlantDetailsFragment;
  onDone: () => void;
  /** Some of the form's fields, to edit those alone and in place. */
  children?: ReactElement;
}

/** The newer plant with the gardener's changes, down to each of its own values. */
function rebased(before: PlantValues, typed: PlantValues, latest: PlantValues): PlantValues {
  const merged = { ...latest, ...changesBetween(before, typed) };
  if (!changesBetween(before, latest).extraFields) return merged;
  merged.extraFields = latest.extraFields;
  for (const { name } of [...before.extraFields, ...typed.extraFields]) {
    const value = valueNamed(typed.extraFields, name);
    if (value !== valueNamed(before.extraFields, name))
      merged.extraFields = withFieldValue(merged.extraFields, name, value ?? null);
  }
  return merged;
}

export function EditPlantForm({ plant, onDone, children }: EditPlantFormProps): ReactElement {
  const client = useApolloClient();
  const updatePlant = useUpdatePlant();
  // The plant as the gardener saw it, whatever reaches the cache later.
  const [seen, setSeen] = useState(plant);
  const before = plantValues(seen);

  const catchUp = async (values: PlantValues, form: FormikHelpers<PlantValues>): Promise<void> => {
    const variables = { id: plant.id };
    const { data } = await client.query({ query: PlantByIdDocument, variables, fetchPolicy: 'network-only' });
    const latest = data?.plant ?? seen;
    setSeen(latest);
    await form.setValues(rebased(before, values, plantValues(latest)));
    form.setStatus(say(CHANGED_ELSEWHERE));
  };

  const save = async (values: PlantValues, form: FormikHelpers<PlantValues>): Promise<void> => {
    const changes = changesBetween(plantInput(before), plantInput(values));
    try {
      await updatePlant(plant.id, { ...changes, expectedVersion: seen.version });
    } catch (error) {
      if (errorCode(error) === 'CONFLICT') return catchUp(values, form);
      throw error;
    }
    toast.success(t`Plant saved`);
    onDone();
  };

  const cancel = (
    <Button color="inherit" onClick={onDone}>
      {t`Cancel`}
    </Button>
  );
  return (
    <SaveForm initialValues={before} schema={plantSchema} fallback={FAILED.updatePlant} onSave={save}>
      {children ?? <PlantFields />}
      {children ? (
        <Box sx={{ display: 'flex', justifyContent: 'end', gap: 1 }}>
          {cancel}
          <SubmitButton>{t`Save`}</SubmitButton>
        </Box>
      ) : (
        <FormActions>
          {cancel}
          <SubmitButton pendingLabel={t`Saving...`}>{t`Save Changes`}</SubmitButton>
        </FormActions>
      )}
    </SaveForm>
  );
}
