import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatDay, timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { Modal } from '../../ui/Modal';
import { ErrorPanel } from '../../ui/panels';
import { QrDisplay } from '../../ui/QrDisplay';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import {
  type ForebearsFragment,
  useCreateGiftMutation,
  usePlantGiftsQuery,
  useWithdrawGiftMutation,
} from './gifts.generated';

function storyOf({ botanicalName, plantedDate, handedOnDate }: ForebearsFragment): string {
  const facts = [
    botanicalName,
    plantedDate && t`planted ${{ date: formatDay(plantedDate) }}`,
    handedOnDate && t`handed on ${{ date: formatDay(handedOnDate) }}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

export function DescentSection({ plantId }: { plantId: string }): ReactElement | null {
  const { data, error, refetch } = usePlantGiftsQuery({ variables: { id: plantId } });
  if (error && !data) {
    // It speaks for `GiftsSection` too, which reads the same answer.
    return (
      <Section title={t`Gifts`}>
        <ErrorPanel message={errorMessage(error, msg`Failed to load the gifts`)} onRetry={refetch} />
      </Section>
    );
  }
  const descent = data?.plant?.descent ?? [];
  if (descent.length === 0) return null;
  return (
    <Section title={t`From other gardens`}>
      <RowList>
        {descent.map((forebear, generation) => (
          <ListRow key={generation} title={forebear.displayName} detail={storyOf(forebear)} />
        ))}
      </RowList>
    </Section>
  );
}

export function GiftsSection({ plantId }: { plantId: string }): ReactElement | null {
  const { data } = usePlantGiftsQuery({ variables: { id: plantId } });
  const [create] = useCreateGiftMutation();
  const [withdraw] = useWithdrawGiftMutation();
  const [shownId, setShownId] = useState<string>();
  const gifts = data?.plant?.gifts ?? [];
  const shown = gifts.find(({ id }) => id === shownId);

  async function give(): Promise<void> {
    setShownId((await create({ variables: { plantId } })).data?.createGift.id);
  }

  const takeBack = (id: string): void =>
    announce(withdraw({ variables: { id } }), t`Gift withdrawn`, msg`Failed to withdraw the gift`);

  if (!useCanEdit()) return null;
  return (
    <Section title={t`Hand it on`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        {t`Giving away a cutting? A gift label passes on the variety, the original source, and the names and planted dates of this plant and its parents. Nothing else.`}
      </Typography>
      <RowList>
        {gifts.map(({ id, createdAt, claimedAt }) => (
          <ListRow
            key={id}
            title={claimedAt ? t`Claimed ${{ when: timeAgo(claimedAt) }}` : t`Not claimed yet`}
            detail={t`Made ${{ when: timeAgo(createdAt) }}`}
          >
            {!claimedAt && (
              <ActionMenu
                label={t`Actions for the gift`}
                actions={[
                  { label: t`Show label`, onClick: () => setShownId(id) },
                  { label: t`Withdraw`, destructive: true, onClick: () => takeBack(id) },
                ]}
              />
            )}
          </ListRow>
        ))}
      </RowList>
      <Button
        variant="outlined"
        sx={{ mt: 1 }}
        onClick={() => announce(give(), t`Gift label made`, msg`Failed to make the gift label`)}
      >
        {t`Make a gift label`}
      </Button>
      {shown && (
        <Modal open size="sm" title={t`Gift label`} onClose={() => setShownId(undefined)}>
          <Typography color="textSecondary" sx={{ mb: 2 }}>
            {t`Put it in the pot. The first gardener on this server to scan and claim it gets the plant.`}
          </Typography>
          <QrDisplay url={shown.publicUrl} name={shown.displayName} labelPath={paths.giftLabel(shown.id)} />
        </Modal>
      )}
    </Section>
  );
}
