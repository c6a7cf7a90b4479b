import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { FormikHelpers } from 'formik';
import { type ComponentType, type ReactElement, type ReactNode, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { SubmitButton } from '../../ui/SubmitButton';
import { FormActions } from '../../ui/FormActions';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import type { SourceNameFragment } from '../sources/sources.generated';
import { PlantFields } from './PlantFields';
import { useCreatePlant } from './plantMutations';
import { NEW_PLANT, nextPlant, plantInput, plantSchema, type PlantValues } from './plantValues';

export const addPlantTitle = (source: SourceNameFragment | null): string =>
  source ? t`Add New Plant from ${{ name: source.name }}` : t`Add New Plant`;

interface AddPlantFormProps {
  defaultSource: SourceNameFragment | null;
  /** Without it, the new plant's page opens. */
  onSuccess?: (plantId: string) => void;
  onCancel?: () => void;
  /** Lays out the buttons. */
  Actions?: ComponentType<{ children: ReactNode }>;
}

export function AddPlantForm(props: AddPlantFormProps): ReactElement {
  const navigate = useNavigate();
  const { defaultSource, onCancel, Actions = FormActions } = props;
  const { onSuccess = (id: string) => void navigate(paths.plant(id)) } = props;
  const createPlant = useCreatePlant();
  const fields = useRef<HTMLDivElement>(null);
  const addsAnother = useRef(false);

  const save = async (values: PlantValues, form: FormikHelpers<PlantValues>): Promise<void> => {
    const plant = await createPlant(plantInput(values));
    if (!plant) return;
    if (!addsAnother.current) return onSuccess(plant.id);
    toast.success(t`Added ${{ displayName: plant.displayName }}`);
    fields.current?.querySelector('input')?.focus();
    form.resetForm({ values: nextPlant(values) });
  };

  const submitAndAddAnother = async (submit: () => Promise<unknown>): Promise<void> => {
    addsAnother.current = true;
    await submit();
    addsAnother.current = false;
  };

  return (
    <SaveForm initialValues={NEW_PLANT} schema={plantSchema} fallback={FAILED.createPlant} onSave={save}>
      {({ isSubmitting, submitForm }) => (
        <div ref={fields}>
          <PlantFields defaultSource={defaultSource} />
          <Actions>
            {onCancel && (
              <Button color="inherit" onClick={onCancel}>
                {t`Cancel`}
              </Button>
            )}
            <Button variant="outlined" disabled={isSubmitting} onClick={() => void submitAndAddAnother(submitForm)}>
              {t`Save and add another`}
            </Button>
            <SubmitButton pendingLabel={t`Creating Plant...`} sx={{ flexBasis: { xs: '100%', sm: 'auto' } }}>
              {t`Create Plant`}
            </SubmitButton>
          </Actions>
        </div>
      )}
    </SaveForm>
  );
}
