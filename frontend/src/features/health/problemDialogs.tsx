import { required } from '@contract/checks';
import { healthChecks, TREATMENT_LIMITS } from '@contract/health';
import { msg, plural, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useCanEdit } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { checked, wholeNumber } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { LocationField } from '../locations/LocationField';
import type { LocationNameFragment } from '../locations/locations.generated';
import { CountField } from '../../ui/CountField';
import {
  type ProblemDetailsFragment,
  useCloseProblemMutation,
  useQuarantinePlantsMutation,
  useTreatProblemMutation,
  useUpdateProblemMutation,
} from './health.generated';
import { CHANGE_FAILED, PROBLEM_SCHEMA, ProblemFields } from './ProblemFields';

export interface ProblemDialogProps {
  problem: ProblemDetailsFragment;
  /** The one plant that it is for, if not all of the problem's. */
  plant?: { id: string; displayName: string };
  onClose: () => void;
}

const DAY_NEEDED = checked(required(msg`Date is required`));

const TREATMENT_SCHEMA = object({
  treatment: checked(healthChecks.treatment),
  date: DAY_NEEDED,
  times: wholeNumber(TREATMENT_LIMITS.times),
  everyDays: string().when('times', {
    is: (times: string) => Number(times) > 1,
    then: () => wholeNumber(TREATMENT_LIMITS.everyDays),
  }),
});

export function TreatDialog({ problem, plant, onClose }: ProblemDialogProps): ReactElement {
  const [treat] = useTreatProblemMutation();
  const [today, canPlan] = [useToday(), useCanEdit()];
  const start = { treatment: '', date: today, times: '1', everyDays: '7' };
  const save = ({ times, everyDays, ...rest }: typeof start): Promise<unknown> => {
    const repeats = Number(times) > 1 && { times: Number(times), everyDays: Number(everyDays) };
    return treat({ variables: { id: problem.id, input: { ...rest, ...repeats, plantIds: plant && [plant.id] } } });
  };
  const name = plant?.displayName ?? problem.name;
  return (
    <FormDialog
      title={t`Treat ${name}`}
      initialValues={start}
      schema={TREATMENT_SCHEMA}
      fallback={msg`Failed to add the treatment`}
      onSave={save}
      onClose={onClose}
    >
      {({ values }) => (
        <>
          <FormTextField name="treatment" label={t`Treatment`} placeholder={t`Soap spray`} autoFocus />
          <FormDayField
            name="date"
            label={t`Date`}
            ifFuture={canPlan ? undefined : msg`Date cannot be in the future`}
          />
          {canPlan && (
            <FieldRow minWidth={130}>
              <CountField name="times" label={t`Times in all`} />
              {Number(values.times) > 1 && <CountField name="everyDays" label={t`Days between`} />}
            </FieldRow>
          )}
          <Typography variant="body2" color="textSecondary">
            {values.date > today ? t`The first time becomes a task.` : t`The first time is logged as done.`}{' '}
            {Number(values.times) > 1 && t`The others become tasks.`}
          </Typography>
        </>
      )}
    </FormDialog>
  );
}

const QUARANTINE_SCHEMA = object({
  location: object()
    .nullable()
    .test((value, context) => Boolean(value) || context.createError({ message: t`Choose a location` })),
});

export function QuarantineDialog({ problem, plant, onClose }: ProblemDialogProps): ReactElement {
  const [quarantine] = useQuarantinePlantsMutation();
  const start: { location: LocationNameFragment | null } = { location: null };
  const save = ({ location }: typeof start): Promise<unknown> =>
    quarantine({
      variables: { id: problem.id, input: { locationId: location?.id ?? '', plantIds: plant && [plant.id] } },
    });
  return (
    <FormDialog
      title={t`Put in quarantine`}
      initialValues={start}
      schema={QUARANTINE_SCHEMA}
      fallback={CHANGE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      {({ errors, submitCount }) => (
        <>
          <Typography>
            {plural(plant ? 1 : problem.plantCount, {
              one: 'The plant moves here, and later goes back to its own place.',
              other: 'The # plants move here, and later go back to their own places.',
            })}
          </Typography>
          <LocationField />
          {submitCount > 0 && errors.location && (
            <Typography role="alert" color="error">
              {errors.location}
            </Typography>
          )}
        </>
      )}
    </FormDialog>
  );
}

export function CloseDialog({ problem, onClose }: ProblemDialogProps): ReactElement {
  const [close] = useCloseProblemMutation();
  const { id, name, quarantineCount, rounds } = problem;
  const start = { closedOn: useToday(), returns: true };
  const save = ({ closedOn, returns }: typeof start): Promise<unknown> =>
    close({ variables: { id, input: { closedOn, keepsQuarantine: !returns } } });
  return (
    <FormDialog
      title={t`${name} is over`}
      submitLabel={t`Close problem`}
      initialValues={start}
      schema={object({ closedOn: DAY_NEEDED })}
      fallback={CHANGE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      <FormDayField name="closedOn" label={t`Date`} ifFuture={msg`Date cannot be in the future`} />
      {quarantineCount > 0 && (
        <FormCheckbox
          name="returns"
          label={plural(quarantineCount, {
            one: 'Return # plant to its own place',
            other: 'Return # plants to their own places',
          })}
        />
      )}
      {rounds.length > 0 && (
        <Typography color="textSecondary">
          {plural(rounds.length, {
            one: '# treatment to come is called off.',
            other: '# treatments to come are called off.',
          })}
        </Typography>
      )}
    </FormDialog>
  );
}

export function EditDialog({ problem, onClose }: ProblemDialogProps): ReactElement {
  const [update] = useUpdateProblemMutation();
  const { id, kind, name, note, openedOn } = problem;
  return (
    <FormDialog
      title={t`Edit ${name}`}
      initialValues={{ kind, name, note: note ?? '', openedOn }}
      schema={PROBLEM_SCHEMA}
      fallback={CHANGE_FAILED}
      onSave={(_values, input) => update({ variables: { id, input } })}
      onClose={onClose}
    >
      <ProblemFields />
    </FormDialog>
  );
}
