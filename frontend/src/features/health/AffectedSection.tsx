import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { PagedList, usePageWindow } from '../../ui/PagedList';
import { RowLink } from '../../ui/RowLink';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { useAnnounceDeleted } from '../bin/useRestore';
import { LogCareDialog } from '../journal/LogCareDialog';
import { StatusChip } from '../plants/StatusChip';
import {
  type AffectedFragment,
  type ProblemDetailsFragment,
  useAffectedPlantsQuery,
  useRemoveProblemPlantsMutation,
  useReturnFromQuarantineMutation,
} from './health.generated';
import { QuarantineDialog, TreatDialog } from './problemDialogs';
import { CHANGE_FAILED } from './ProblemFields';

function whereabouts({ isInQuarantine, home, plant }: AffectedFragment): string {
  if (!isInQuarantine) return plant.location?.path ?? t`No location`;
  const place = plant.location?.path ?? t`No location`;
  return home ? t`In quarantine: ${place}. Goes back to ${{ home: home.path }}` : t`In quarantine: ${place}`;
}

function AffectedRow({
  problem,
  affected,
}: {
  problem: ProblemDetailsFragment;
  affected: AffectedFragment;
}): ReactElement {
  const { plant, isInQuarantine } = affected;
  const [dialog, setDialog] = useState<'note' | 'treat' | 'quarantine'>();
  const [sendHome] = useReturnFromQuarantineMutation();
  const [remove] = useRemoveProblemPlantsMutation();
  const announceDeleted = useAnnounceDeleted();
  const [canEdit, isOpen] = [useCanEdit(), !problem.closedOn];
  const variables = { id: problem.id, input: { plantIds: [plant.id] } };
  const onClose = (): void => setDialog(undefined);
  const actions = [
    { label: t`Add a note or photo`, onClick: () => setDialog('note') },
    isOpen && { label: t`Treat this plant`, onClick: () => setDialog('treat') },
    canEdit && isOpen && !isInQuarantine && { label: t`Put in quarantine`, onClick: () => setDialog('quarantine') },
    canEdit &&
      isInQuarantine && {
        label: t`Return from quarantine`,
        onClick: () => announce(sendHome({ variables }), t`Quarantine ended`, CHANGE_FAILED),
      },
    canEdit && {
      label: t`Take off this problem`,
      destructive: true,
      onClick: () =>
        announce(remove({ variables }), () => announceDeleted(t`Taken off the problem`, [affected.id]), CHANGE_FAILED),
    },
  ].filter((action) => action !== false);

  return (
    <ListRow title={<RowLink to={paths.plant(plant.id)}>{plant.displayName}</RowLink>} detail={whereabouts(affected)}>
      {plant.status !== 'GROWING' && <StatusChip status={plant.status} />}
      <ForEditors andCarers>
        <ActionMenu subject={plant.displayName} actions={actions} />
      </ForEditors>
      {dialog === 'note' && (
        <LogCareDialog care={{ plantIds: [plant.id], name: plant.displayName, kind: 'NOTE' }} onClose={onClose} />
      )}
      {dialog === 'treat' && <TreatDialog problem={problem} plant={plant} onClose={onClose} />}
      {dialog === 'quarantine' && <QuarantineDialog problem={problem} plant={plant} onClose={onClose} />}
    </ListRow>
  );
}

export function AffectedSection({ problem }: { problem: ProblemDetailsFragment }): ReactElement {
  const query = useAffectedPlantsQuery({ variables: { id: problem.id, ...usePageWindow() } });
  const toList = !problem.closedOn && (
    <Button size="small" component={Link} to={paths.plantsWith({ problem: problem.id })}>
      {t`Show in My Plants`}
    </Button>
  );
  return (
    <Section title={t`Plants`} action={toList}>
      <PagedList
        query={query}
        pageOf={(data) => data.problem?.affected ?? { items: [], total: 0 }}
        failure={msg`Failed to load the problems`}
        empty={<Typography color="textSecondary">{t`No plant has this problem.`}</Typography>}
      >
        {(items) => (
          <RowList>
            {items.map((affected) => (
              <AffectedRow key={affected.id} problem={problem} affected={affected} />
            ))}
          </RowList>
        )}
      </PagedList>
    </Section>
  );
}
