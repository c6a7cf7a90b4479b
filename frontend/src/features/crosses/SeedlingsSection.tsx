import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { PagedList, usePageWindow } from '../../ui/PagedList';
import { RowLink } from '../../ui/RowLink';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { StatusChip } from '../plants/StatusChip';
import { SAVE_FAILED } from './CrossDialog';
import { useRemoveSeedlingsMutation, useSeedlingsQuery } from './crosses.generated';

export function SeedlingsSection({ crossId: id }: { crossId: string }): ReactElement {
  const query = useSeedlingsQuery({ variables: { id, ...usePageWindow() } });
  const [remove] = useRemoveSeedlingsMutation();
  const disown = (plantId: string): void =>
    announce(remove({ variables: { id, input: { plantIds: [plantId] } } }), t`Taken off the cross`, SAVE_FAILED);
  return (
    <Section title={t`Seedlings`}>
      <PagedList
        query={query}
        pageOf={(data) => data.cross?.seedlings ?? { items: [], total: 0 }}
        failure={msg`Failed to load the crosses`}
        empty={<Typography color="textSecondary">{t`No seedlings yet`}</Typography>}
      >
        {(plants) => (
          <RowList>
            {plants.map(({ id: plantId, displayName, number, status }) => (
              <ListRow
                key={plantId}
                title={<RowLink to={paths.plant(plantId)}>{displayName}</RowLink>}
                detail={t`No. ${number}`}
              >
                {status !== 'GROWING' && <StatusChip status={status} />}
                <ForEditors>
                  <ActionMenu
                    subject={displayName}
                    actions={[{ label: t`Not from this cross`, onClick: () => disown(plantId) }]}
                  />
                </ForEditors>
              </ListRow>
            ))}
          </RowList>
        )}
      </PagedList>
    </Section>
  );
}
