import { useApolloClient } from '@apollo/client/react';
import { msg } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { ErrorNotice } from '../../ui/Notice';
import { SourceDialog } from './SourceDialog';
import { SourceByIdDocument } from './sources.generated';
import { type SourceChoiceProps, SourceSearch } from './SourceSearch';

const NOT_SELECTED = msg`Plant source was created but could not be selected. Please select it manually.`;

/** Picks a source, or creates one without leaving the form. */
export function SourcePicker({ value, onChange, helperText }: SourceChoiceProps): ReactElement {
  const client = useApolloClient();
  const [adding, setAdding] = useState({ open: false, name: '' });
  const [problem, setProblem] = useState<string>();

  const choose: typeof onChange = (source) => {
    setProblem(undefined);
    onChange(source);
  };

  const selectCreated = (id: string): void => {
    client
      .query({ query: SourceByIdDocument, variables: { id }, fetchPolicy: 'network-only' })
      .then(({ data }) => (data?.source ? choose(data.source) : setProblem(say(NOT_SELECTED))))
      .catch(() => setProblem(say(NOT_SELECTED)));
  };

  return (
    <Stack spacing={1}>
      <SourceSearch
        value={value}
        onChange={choose}
        helperText={helperText}
        onAdd={(name) => setAdding({ open: true, name })}
      />
      <ErrorNotice message={problem} />
      <SourceDialog
        open={adding.open}
        defaultName={adding.name}
        onClose={() => setAdding({ ...adding, open: false })}
        onCreated={selectCreated}
      />
    </Stack>
  );
}
