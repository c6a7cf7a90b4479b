import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { isCutOff, useSignal } from '../../lib/signal';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { AttachmentRow } from './AttachmentRow';
import { usePlantAttachmentsQuery } from './attachments.generated';

const PER_PAGE = 10;

/** Appears with a plant's first PDF. */
export function AttachmentsSection({ plantId }: { plantId: string }): ReactElement | null {
  const [page, setPage] = useState(1);
  const hasSignal = !isCutOff(useSignal());
  const { data, previousData, error, refetch } = usePlantAttachmentsQuery({
    variables: { id: plantId, limit: PER_PAGE, offset: (page - 1) * PER_PAGE },
  });
  if (page > 1 && data?.plant?.attachments.items.length === 0) setPage(page - 1);
  const { items = [], total = 0 } = (data ?? previousData)?.plant?.attachments ?? {};
  if (total === 0 && !(error && hasSignal)) return null;
  return (
    <Section title={t`Attachments`}>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the attachments`)} onRetry={refetch} />}
      <RowList>
        {items.map((attachment) => (
          <AttachmentRow key={attachment.id} attachment={attachment} />
        ))}
      </RowList>
      <Pagination page={page} pageSize={PER_PAGE} total={total} onChange={setPage} />
    </Section>
  );
}
