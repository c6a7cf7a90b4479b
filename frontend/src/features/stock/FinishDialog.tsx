import { msg, plural, t } from '@lingui/core/macro';
import ListItemText from '@mui/material/ListItemText';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { useFinishStockTakeMutation } from './stock.generated';
import type { Item } from './useStockItems';

const SCHEMA = object();

interface FinishDialogProps {
  id: string;
  items: Item[];
  detailOf: (item: Item) => string;
  onClose: () => void;
}

/** Applies only what it shows, whatever another member sends while it is open. */
export function FinishDialog({ id, items, detailOf, onClose }: FinishDialogProps): ReactElement {
  const [finish] = useFinishStockTakeMutation();
  const [shown] = useState(items);
  const [moved = [], lost = [], unchecked = []] = ['ELSEWHERE', 'MISSING', 'UNCHECKED'].map((wanted) =>
    shown.filter(({ outcome }) => outcome === wanted),
  );

  async function save(ticks: Record<string, boolean>): Promise<void> {
    const ticked = (some: Item[]): string[] => some.map(({ plantId }) => plantId).filter((plantId) => ticks[plantId]);
    await finish({ variables: { id, input: { movedPlantIds: ticked(moved), lostPlantIds: ticked(lost) } } });
    toast.success(t`Stock-take finished`);
  }

  const group = (title: string, some: Item[]): ReactElement | false =>
    some.length > 0 && (
      <Stack role="group" aria-label={title}>
        <Typography variant="subtitle2" component="p">
          {title}
        </Typography>
        {some.map((item) => (
          <FormCheckbox
            key={item.plantId}
            name={item.plantId}
            label={<ListItemText primary={item.name} secondary={detailOf(item)} />}
          />
        ))}
      </Stack>
    );

  return (
    <FormDialog
      title={t`Finish the stock-take`}
      submitLabel={t`Apply`}
      initialValues={Object.fromEntries([...moved, ...lost].map(({ plantId }) => [plantId, true]))}
      schema={SCHEMA}
      fallback={msg`Failed to save the stock-take`}
      onSave={save}
      onClose={onClose}
    >
      {group(t`Move to where they were found`, moved)}
      {group(t`Mark as missing, which is not dead`, lost)}
      <Typography color="textSecondary">
        {plural(
          { count: unchecked.length },
          {
            0: 'Every plant has been checked.',
            one: '# plant has not been checked, and stays as it is.',
            other: '# plants have not been checked, and stay as they are.',
          },
        )}
      </Typography>
    </FormDialog>
  );
}
