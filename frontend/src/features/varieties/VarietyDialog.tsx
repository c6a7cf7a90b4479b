import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { changesBetween } from '../../lib/changes';
import { errorCode } from '../../lib/errors';
import { say } from '../../lib/language';
import { useUnsavedWork } from '../../lib/unsavedWork';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toasts';
import { SimilarPlantStep } from './SimilarPlantStep';
import { type TaxonChoice, TaxonStep } from './TaxonStep';
import { useCreateVarietyMutation, useUpdateVarietyMutation, type VarietyDetailsFragment } from './varieties.generated';
import { VarietyForm } from './VarietyForm';
import { careInput, varietyInput, type VarietyValues, varietyValues } from './varietyValues';

const STEP_TITLES = {
  search: msg`Step 1 of 3: find a similar plant`,
  manual: msg`Step 2 of 3: choose a genus and a species`,
  form: msg`Step 3 of 3: describe the variety`,
} as const;

interface AddVarietyDialogProps {
  open: boolean;
  /** What was searched for in vain; it becomes the common name. */
  name?: string;
  onClose: () => void;
  onCreated: (variety: VarietyDetailsFragment) => void;
}

function AddVarietySteps({ name = '', onClose, onCreated }: AddVarietyDialogProps): ReactElement {
  const [step, setStep] = useState<keyof typeof STEP_TITLES>('search');
  const [query, setQuery] = useState(name);
  const [template, setTemplate] = useState<VarietyDetailsFragment>();
  const [namesRead, setNamesRead] = useState<Partial<VarietyValues>>();
  const [taxon, setTaxon] = useState<TaxonChoice>({ genus: null, species: null });
  /** What was typed in the last step before going back. */
  const [typed, setTyped] = useState<Partial<VarietyValues>>({});
  const [duplicate, setDuplicate] = useState<VarietyValues>();
  useUnsavedWork(taxon.genus !== null || Object.keys(typed).length > 0);
  const [createVariety] = useCreateVarietyMutation();

  const leaveSearch = (chosen?: VarietyDetailsFragment, names?: Partial<VarietyValues>): void => {
    setTemplate(chosen);
    setNamesRead(names);
    setStep((chosen ?? names) ? 'form' : 'manual');
  };

  const start = {
    ...varietyValues({
      primaryCommonName: name,
      species: template?.species ?? taxon.species ?? undefined,
      plantType: template?.plantType,
    }),
    ...namesRead,
  };

  const leaveForm = (values: VarietyValues): void => {
    // Genus and species are chosen anew on the way forward.
    setTyped(changesBetween(start, { ...values, genusName: start.genusName, speciesName: start.speciesName }));
    setStep((template ?? namesRead) ? 'search' : 'manual');
  };

  const save = async (values: VarietyValues): Promise<void> => {
    const input = { ...varietyInput(values), genusName: values.genusName, speciesName: values.speciesName };
    const { data } = await createVariety({ variables: { input, refuseExisting: values !== duplicate } }).catch(
      (error: unknown) => {
        if (errorCode(error) === 'CONFLICT') setDuplicate(values);
        throw error;
      },
    );
    if (data) onCreated(data.createVariety);
    onClose();
  };

  return (
    <>
      <Typography variant="body2" color="textSecondary" aria-live="polite" sx={{ mt: -1, mb: 2.5 }}>
        {say(STEP_TITLES[step])}
      </Typography>
      {step === 'search' && (
        <SimilarPlantStep
          query={query}
          onQueryChange={setQuery}
          onChoose={leaveSearch}
          onChooseName={(names) => leaveSearch(undefined, names)}
          onFromScratch={() => leaveSearch()}
        />
      )}
      {step === 'manual' && (
        <TaxonStep
          value={taxon}
          onChange={setTaxon}
          onBack={() => setStep('search')}
          onContinue={() => setStep('form')}
        />
      )}
      {step === 'form' && (
        <VarietyForm
          mode="add"
          initialValues={{ ...start, ...typed }}
          duplicate={duplicate}
          onSave={save}
          onBack={leaveForm}
        />
      )}
    </>
  );
}

export function AddVarietyDialog(props: AddVarietyDialogProps): ReactElement {
  return (
    <Modal open={props.open} onClose={props.onClose} title={t`Add New Variety`}>
      <AddVarietySteps {...props} />
    </Modal>
  );
}

interface EditVarietyDialogProps {
  open: boolean;
  variety: VarietyDetailsFragment;
  onClose: () => void;
  onSaved?: (variety: VarietyDetailsFragment) => void;
}

export function EditVarietyDialog({ open, variety, onClose, onSaved }: EditVarietyDialogProps): ReactElement {
  const [updateVariety] = useUpdateVarietyMutation();

  const save = async (values: VarietyValues): Promise<void> => {
    // Only an administrator may send care values, and only an administrator's form changes them.
    const input = { ...varietyInput(values), ...changesBetween(careInput(varietyValues(variety)), careInput(values)) };
    const { data } = await updateVariety({ variables: { id: variety.id, input } });
    if (data) onSaved?.(data.updateVariety);
    toast.success(t`Variety saved`);
    onClose();
  };

  return (
    <Modal open={open} onClose={onClose} title={t`Edit Variety`}>
      <VarietyForm mode="edit" initialValues={varietyValues(variety)} onSave={save} onBack={() => onClose()} />
    </Modal>
  );
}
