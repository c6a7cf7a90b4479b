import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { FormActions } from '../../ui/FormActions';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { PlantFields } from '../plants/PlantFields';
import { NEW_PLANT, plantInput, plantSchema, type PlantValues } from '../plants/plantValues';
import { useCreatePlantWithLabelMutation } from './labels.generated';

export interface BlankLabelProps {
  qrCodeId: string;
  onAttached: (plantId: string) => void;
}

export function NameLabelForm({ qrCodeId, onAttached }: BlankLabelProps): ReactElement {
  const [create] = useCreatePlantWithLabelMutation();
  const save = async (values: PlantValues): Promise<void> => {
    const { data } = await create({ variables: { qrCodeId, input: plantInput(values) } });
    if (data) onAttached(data.createPlantWithLabel.id);
  };
  return (
    <SaveForm initialValues={NEW_PLANT} schema={plantSchema} fallback={FAILED.createPlant} onSave={save}>
      <PlantFields />
      <FormActions>
        <SubmitButton pendingLabel={t`Creating Plant...`}>{t`Create Plant`}</SubmitButton>
      </FormActions>
    </SaveForm>
  );
}
