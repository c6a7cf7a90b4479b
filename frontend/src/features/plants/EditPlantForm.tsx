import { useApolloClient } from '@apollo/client/react';
import { FAILED } from '@contract/messages';
import { msg, t } from '@lingui/core/macro';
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
}

export function EditPlantForm({ plant, onDone }: EditPlantFormProps): ReactElement {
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
    await form.setValues({ ...plantValues(latest), ...changesBetween(before, values) });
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

  return (
    <SaveForm initialValues={before} schema={plantSchema} fallback={FAILED.updatePlant} onSave={save}>
      <PlantFields />
      <FormActions>
        <Button color="inherit" onClick={onDone}>
          {t`Cancel`}
        </Button>
        <SubmitButton pendingLabel={t`Saving...`}>{t`Save Changes`}</SubmitButton>
      </FormActions>
    </SaveForm>
  );
}
