import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import type { LeftAloneReason } from '../../lib/schema.generated';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ForEditors } from '../../ui/ForEditors';
import { RowList } from '../../ui/RowList';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { announceNotices } from '../bin/useRestore';
import { kindName, partDetail } from './changeWords';
import { FieldChanges } from './FieldChanges';
import {
  type ActionFaceFragment,
  type ReversionFaceFragment,
  useRevertActionMutation,
  useRevertPreviewQuery,
} from './history.generated';

interface RevertProps {
  action: ActionFaceFragment;
  /** Only what the action did to this plant. */
  plantId?: string;
  title: string;
}

const reasonWords = (reason: LeftAloneReason): string =>
  ({
    CHANGED_SINCE: t`It has been changed again since.`,
    DELETED_SINCE: t`It has been deleted since. Restore it from the bin, and then revert again.`,
    ERASED: t`It is no longer in the bin.`,
    EARLIER_VALUE_GONE: t`What it had before has been deleted or merged.`,
    IN_USE: t`Something still uses it.`,
    REFUSED: t`It cannot be as it was.`,
  })[reason];

function outcomesOf({ changedBack, restored, binned }: ReversionFaceFragment): string[] {
  return [
    changedBack &&
      plural(changedBack, {
        one: '# record gets its earlier values back.',
        other: '# records get their earlier values back.',
      }),
    restored &&
      plural(restored, { one: '# record comes back from the bin.', other: '# records come back from the bin.' }),
    binned && plural(binned, { one: '# record goes to the bin.', other: '# records go to the bin.' }),
  ].filter((line) => typeof line === 'string');
}

function LeftAloneList({ leftAlone, leftAloneCount }: ReversionFaceFragment): ReactElement {
  return (
    <>
      <Typography variant="subtitle1" component="h3" color="textPrimary">
        {plural(leftAloneCount, { one: '# stays as it is', other: '# stay as they are' })}
      </Typography>
      <RowList>
        {leftAlone.map(({ kind, record, plantName, reason, fields }, index) => (
          <Box component="li" key={index} sx={{ listStyle: 'none', color: 'text.primary' }}>
            <Typography variant="subtitle2" component="p">
              {[plantName ?? record?.name, kind !== 'PLANT' && kindName(kind), partDetail(kind, record)]
                .filter(Boolean)
                .join(' · ')}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {reasonWords(reason)}
            </Typography>
            <FieldChanges fields={fields} />
          </Box>
        ))}
      </RowList>
    </>
  );
}

function RevertDialog({
  action: { id },
  plantId,
  title,
  onClose,
}: RevertProps & { onClose: () => void }): ReactElement {
  const variables = { id, plantId };
  // Never from the cache: someone may have made an edit a moment ago.
  const preview = useRevertPreviewQuery({ variables, fetchPolicy: 'no-cache' });
  const [revert, { loading, error }] = useRevertActionMutation();
  const foreseen = preview.data?.revertPreview;
  const outcomes = foreseen ? outcomesOf(foreseen) : [];

  async function confirm(): Promise<void> {
    const done = (await revert({ variables })).data?.revertAction;
    toast.success(
      plural(done?.leftAloneCount ?? 0, {
        0: 'Reverted',
        one: 'Reverted, but for # that stays as it is',
        other: 'Reverted, but for # that stay as they are',
      }),
    );
    announceNotices(done?.notices ?? []);
    onClose();
  }

  const failure = error ?? preview.error;
  return (
    <ConfirmDialog
      open
      destructive={false}
      title={t`Revert this?`}
      confirmLabel={t`Revert`}
      // After a lost reply the preview finds nothing left to do, and the same request must still be possible.
      pending={loading || (outcomes.length === 0 && !error)}
      error={failure && errorMessage(failure, msg`Failed to revert it`)}
      // A failure is shown through `error`.
      onConfirm={() => void confirm().catch(() => undefined)}
      onClose={onClose}
    >
      <Stack spacing={1}>
        <strong>{title}</strong>
        {!foreseen && !failure && <LinesSkeleton />}
        {foreseen && <div>{outcomes.join(' ') || t`There is nothing left to revert.`}</div>}
        {foreseen && foreseen.leftAloneCount > 0 && <LeftAloneList {...foreseen} />}
      </Stack>
    </ConfirmDialog>
  );
}

/** Says what would be put back, and what would not, before it is. Sharing has a page of its own for that. */
export function RevertButton(props: RevertProps): ReactElement | null {
  const [isAsking, setAsking] = useState(false);
  const { title, action } = props;
  if (action.kind === 'SHARING') return null;
  return (
    <ForEditors>
      <Button size="small" aria-label={t`Revert: ${title}`} onClick={() => setAsking(true)} sx={{ flex: 'none' }}>
        {t`Revert`}
      </Button>
      {isAsking && <RevertDialog {...props} onClose={() => setAsking(false)} />}
    </ForEditors>
  );
}
