import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import DoneIcon from '@mui/icons-material/CheckCircleOutlined';
import IconButton from '@mui/material/IconButton';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useCanCare } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { type Action, ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { toast } from '../../ui/toasts';
import { announceLogged } from '../journal/announceLogged';
import { useRestoreChoreMutation, useSkipChoreMutation, useSnoozeChoreMutation } from './gardenTasks.generated';
import { tickChore, useTickedChores } from './unsentChores';
import { SNOOZES } from './useTaskActions';

interface ChoreButtonsProps {
  chore: { id: string; title: string; dueOn: string | null };
  /** More for its menu. */
  actions?: Action[];
}

/** Done, and the ways to put it off. */
export function ChoreButtons({ chore: { id, title, dueOn }, actions = [] }: ChoreButtonsProps): ReactElement | null {
  const today = useToday();
  const isTicked = useTickedChores().get(id);
  const [snooze] = useSnoozeChoreMutation();
  const [skip] = useSkipChoreMutation();
  const [restore] = useRestoreChoreMutation();
  if (!useCanCare()) return null;

  function complete(): void {
    if (isTicked) return;
    const label = t`Done: ${title}`;
    tickChore(id, today, label).then(
      (ticked) => announceLogged(label, ticked),
      (error: unknown) => toast.error(errorMessage(error, FAILED.changeTask)),
    );
  }
  const defer = (done: string, change: Promise<unknown>): void =>
    announce(change, () => announceLogged(done, { undo: () => restore({ variables: { id } }) }), FAILED.changeTask);
  const from = dueOn && dueOn > today ? dueOn : today;
  const deferrals = [
    ...SNOOZES.map(({ label, days }) => ({
      label: say(label),
      onClick: () => defer(t`Snoozed ${title}`, snooze({ variables: { id, days, from } })),
    })),
    { label: t`Skip this time`, onClick: () => defer(t`Skipped ${title}`, skip({ variables: { id } })) },
  ];
  const menu = [...(dueOn ? deferrals : []), ...actions];
  return (
    <>
      <IconButton color="primary" aria-label={t`Done: ${title}`} onClick={complete}>
        <DoneIcon />
      </IconButton>
      {menu.length > 0 && <ActionMenu subject={title} actions={menu} />}
    </>
  );
}
