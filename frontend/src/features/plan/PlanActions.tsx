import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { toast } from '../../ui/toasts';
import { AddPacketsDialog } from './AddPacketsDialog';
import { NewSowingDialog } from './NewSowingDialog';
import { useCopyLastYearsPlanMutation } from './plan.generated';
import { SAVE_FAILED } from './planWords';
import { useAnnouncePlanned } from './useAnnouncePlanned';
import type { Season } from './useSeason';

export function PlanActions({ season }: { season: Season }): ReactElement {
  const [dialog, setDialog] = useState<'packets' | 'one'>();
  const close = (): void => setDialog(undefined);
  const [copy] = useCopyLastYearsPlanMutation();
  const announcePlanned = useAnnouncePlanned();
  if (!useCanEdit()) return <Button onClick={() => window.print()}>{t`Print`}</Button>;

  async function copyLastYear(): Promise<void> {
    const added = (await copy({ variables: { year: season.year } })).data?.copyLastYearsPlan;
    if (added?.length) announcePlanned(added);
    else toast.info(t`The year before has nothing more to copy`);
  }
  const actions = [
    { label: t`Plan a sowing without a packet`, onClick: () => setDialog('one') },
    { label: t`Copy the year before`, onClick: () => announce(copyLastYear(), () => undefined, SAVE_FAILED) },
    { label: t`Print`, onClick: () => window.print() },
  ];
  return (
    <>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setDialog('packets')}>
        {t`Add packets`}
      </Button>
      <ActionMenu label={t`More for the plan`} actions={actions} />
      {dialog === 'packets' && <AddPacketsDialog season={season} onClose={close} />}
      {dialog === 'one' && <NewSowingDialog shownYear={season.year} onClose={close} />}
    </>
  );
}
