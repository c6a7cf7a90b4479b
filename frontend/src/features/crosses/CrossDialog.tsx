import { checks } from '@contract/checks';
import { crossFormula } from '@contract/crosses';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { paths } from '../../lib/paths';
import type { UpdateCrossInput } from '../../lib/schema.generated';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { type CrossDetailsFragment, useCreateCrossMutation, useUpdateCrossMutation } from './crosses.generated';
import { type PlantOrName, PlantOrNameField } from './PlantOrNameField';

interface Values {
  seed: PlantOrName | null;
  pollen: PlantOrName | null;
  pollinatedOn: string;
  harvestedOn: string;
  note: string;
}

export const SAVE_FAILED = msg`Failed to save the cross`;
const IN_FUTURE = msg`Date cannot be in the future`;
const SCHEMA = object({ note: checked(checks.notes) });

const inputOf = ({ seed, pollen, ...rest }: Partial<Values>): UpdateCrossInput => ({
  ...rest,
  ...(seed && { seedParentId: seed.id, seedParentName: seed.displayName }),
  ...(pollen && { pollenParentId: pollen.id, pollenParentName: pollen.displayName }),
});

const valuesOf = (cross: CrossDetailsFragment): Values => ({
  seed: cross.seedParent ?? { id: '', displayName: cross.seedParentName },
  pollen: cross.pollenParent ?? { id: '', displayName: cross.pollenParentName },
  pollinatedOn: cross.pollinatedOn ?? '',
  harvestedOn: cross.harvestedOn ?? '',
  note: cross.note ?? '',
});

interface CrossDialogProps {
  /** The cross to edit. */
  cross?: CrossDetailsFragment;
  /** For a new one: its seed parent, or a plant that came from it. */
  parent?: PlantOrName;
  seedling?: PlantOrName;
  onClose: () => void;
}

export function CrossDialog({ cross, parent, seedling, onClose }: CrossDialogProps): ReactElement {
  const navigate = useNavigate();
  const [create] = useCreateCrossMutation();
  const [update] = useUpdateCrossMutation();
  const today = useToday();
  const blank = { seed: parent ?? null, pollen: null, pollinatedOn: seedling ? '' : today, harvestedOn: '', note: '' };

  async function save(values: Values, changed: Partial<Values>): Promise<void> {
    if (cross) return void (await update({ variables: { id: cross.id, input: inputOf(changed) } }));
    const { data } = await create({
      variables: { input: { ...inputOf(values), seedlingIds: seedling && [seedling.id] } },
    });
    const action = data && { label: t`Show`, onClick: () => void navigate(paths.cross(data.createCross.id)) };
    toast.success(t`Cross recorded`, { action });
  }

  const newTitle = seedling ? t`The parents of ${{ name: seedling.displayName }}` : t`Record a cross`;
  return (
    <FormDialog<Values>
      title={cross ? t`Edit cross` : newTitle}
      initialValues={cross ? valuesOf(cross) : blank}
      schema={SCHEMA}
      fallback={SAVE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      {({ values: { seed, pollen, ...rest }, setValues }) => (
        <>
          <PlantOrNameField name="seed" label={t`Seed parent`} missing={msg`Choose or name the seed parent`} />
          <PlantOrNameField name="pollen" label={t`Pollen parent`} missing={msg`Choose or name the pollen parent`} />
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <Typography color="textSecondary" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
              {seed && pollen && crossFormula(seed.displayName, pollen.displayName)}
            </Typography>
            <Button size="small" onClick={() => void setValues({ ...rest, seed: pollen, pollen: seed })}>
              {t`Swap parents`}
            </Button>
          </Box>
          <FieldRow minWidth={150}>
            <FormDayField name="pollinatedOn" label={t`Pollinated`} ifFuture={IN_FUTURE} />
            <FormDayField name="harvestedOn" label={t`Seed harvested`} ifFuture={IN_FUTURE} />
          </FieldRow>
          <FormTextField name="note" label={t`Note`} multiline minRows={2} />
        </>
      )}
    </FormDialog>
  );
}
