import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { useSitterMessagesQuery } from './messages.generated';
import { SitterMessage } from './SitterMessage';

const PER_PAGE = 5;

/** Shows itself once a sitter has written. */
export function MessagesSection(): ReactElement | null {
  const [page, setPage] = useState(1);
  const { data, previousData, error, refetch } = useSitterMessagesQuery({
    variables: { limit: PER_PAGE, offset: (page - 1) * PER_PAGE },
  });
  const { items = [], total = 0 } = (data ?? previousData)?.sitterMessages ?? {};
  if (total === 0 && !error) return null;
  return (
    <Section title={t`Messages from sitters`}>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to fetch the messages`)} onRetry={refetch} />}
      <RowList>
        {items.map((message) => (
          <SitterMessage key={message.id} message={message} />
        ))}
      </RowList>
      <Pagination page={page} pageSize={PER_PAGE} total={total} onChange={setPage} />
    </Section>
  );
}
