import type { ProblemKind } from '@contract/health';
import { PAGE_SIZE } from '@contract/limits';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { lazy, object } from 'yup';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import { FormSelect } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { LocationPicker } from '../locations/LocationPicker';
import type { LocationNameFragment } from '../locations/locations.generated';
import { PlantNames } from '../plants/PlantNames';
import { useAddProblemPlantsMutation, useOpenProblemMutation, useProblemsQuery } from './health.generated';
import { PROBLEM_SCHEMA, ProblemFields } from './ProblemFields';

interface Values {
  /** An open problem that the plants have too, or empty for a new one. */
  problemId: string;
  kind: ProblemKind;
  name: string;
  note: string;
  openedOn: string;
  quarantine: LocationNameFragment | null;
}

const SCHEMA = lazy(({ problemId }: Values) => (problemId ? object() : PROBLEM_SCHEMA));

interface ReportProblemDialogProps {
  plantIds: string[];
  onClose: () => void;
  onSaved?: () => void;
}

export function ReportProblemDialog({ plantIds, onClose, onSaved }: ReportProblemDialogProps): ReactElement {
  const navigate = useNavigate();
  const { data, previousData } = useProblemsQuery({ variables: { isOpen: true, limit: PAGE_SIZE.max } });
  const known = (data ?? previousData)?.problems.items ?? [];
  const [open] = useOpenProblemMutation();
  const [add] = useAddProblemPlantsMutation();
  const start: Values = { problemId: '', kind: 'PEST', name: '', note: '', openedOn: useToday(), quarantine: null };

  async function save({ problemId, quarantine, ...details }: Values): Promise<void> {
    const plants = { plantIds, quarantineId: quarantine?.id };
    const saved = problemId
      ? (await add({ variables: { id: problemId, input: plants } })).data?.addProblemPlants
      : (await open({ variables: { input: { ...details, ...plants } } })).data?.openProblem;
    onSaved?.();
    const action = saved && { label: t`Treat it`, onClick: () => void navigate(paths.problem(saved.id)) };
    toast.success(t`Problem recorded`, { action });
  }

  return (
    <FormDialog
      title={t`Report a problem`}
      onClose={onClose}
      initialValues={start}
      schema={SCHEMA}
      fallback={msg`Failed to open the problem`}
      onSave={save}
    >
      {({ values, setFieldValue }) => (
        <>
          <PlantNames plantIds={plantIds} />
          {!values.problemId && <ProblemFields />}
          <LocationPicker
            label={t`Quarantine`}
            helperText={t`Optional. Each plant moves here, and later goes back to its own place.`}
            value={values.quarantine}
            onChange={(location) => void setFieldValue('quarantine', location)}
          />
          {known.length > 0 && (
            <FormSelect
              name="problemId"
              label={t`Add to an open problem`}
              emptyLabel={t`No, this is a new problem`}
              options={known.map(({ id, name }) => ({ value: id, label: name }))}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
