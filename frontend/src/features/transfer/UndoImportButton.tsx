import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { undoImport } from './importRequests';
import { type UndoForecastQuery, useUndoForecastQuery } from './transfer.generated';

const FAILED = msg`Failed to undo the import`;

interface UndoProps {
  importId: string;
  onUndone?: () => void;
}

function linesOf(forecast: UndoForecastQuery['undoForecast']): string[] {
  const { plants, editedPlants, photos, entries, schedules, others, restored, leftAlone } = forecast;
  const lines = [
    plants && plural(plants, { one: '# plant will be deleted.', other: '# plants will be deleted.' }),
    editedPlants &&
      plural(editedPlants, { one: '# of them has been edited since.', other: '# of them have been edited since.' }),
    photos && plural(photos, { one: '# photo will be deleted.', other: '# photos will be deleted.' }),
    entries &&
      plural(entries, { one: '# journal entry will be deleted.', other: '# journal entries will be deleted.' }),
    schedules && plural(schedules, { one: '# schedule will be deleted.', other: '# schedules will be deleted.' }),
    others &&
      plural(others, {
        one: '# other record, such as a task or a note, will go to the bin.',
        other: '# other records, such as tasks and notes, will go to the bin.',
      }),
    restored &&
      plural(restored, {
        one: '# plant will get its earlier values back.',
        other: '# plants will get their earlier values back.',
      }),
    leftAlone &&
      plural(leftAlone, {
        one: '# plant has been edited since, and stays as it is.',
        other: '# plants have been edited since, and stay as they are.',
      }),
  ];
  return [
    ...lines.filter((line) => typeof line === 'string'),
    t`A plant that someone has worked on since goes to the bin.`,
    t`Sources and locations that it made go too, unless a plant still uses them.`,
  ];
}

function UndoDialog({ importId, onUndone, onClose }: UndoProps & { onClose: () => void }): ReactElement {
  // Never from the cache: a photo may have been added a moment ago.
  const { data, error } = useUndoForecastQuery({ variables: { id: importId }, fetchPolicy: 'no-cache' });
  const [state, setState] = useState<{ pending?: boolean; failure?: unknown }>({});

  async function undo(): Promise<void> {
    setState({ pending: true });
    const { removed, restored, problems } = await undoImport(importId);
    toast.success(
      plural(removed, {
        one: `Import undone: # plant removed, ${restored} restored`,
        other: `Import undone: # plants removed, ${restored} restored`,
      }),
    );
    const [problem, more] = [problems[0], problems.length - 1];
    if (problem) toast.info(more > 0 ? t`${problem}, and ${more} more like it` : problem, { durationMs: 15_000 });
    onClose();
    onUndone?.();
  }

  const failure = state.failure ?? error;
  return (
    <ConfirmDialog
      open
      title={t`Undo this import?`}
      confirmLabel={t`Undo the import`}
      pending={state.pending === true || !data}
      error={failure ? errorMessage(failure, FAILED) : undefined}
      onConfirm={() => void undo().catch((thrown: unknown) => setState({ failure: thrown }))}
      onClose={onClose}
    >
      {data ? (
        <ul>
          {linesOf(data.undoForecast).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ) : (
        !error && <LinesSkeleton />
      )}
    </ConfirmDialog>
  );
}

/** Says what would be taken away before it is. */
export function UndoImportButton(props: UndoProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setAsking(true)}>{t`Undo`}</Button>
      {isAsking && <UndoDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
