import { t } from '@lingui/core/macro';
import 'graphiql/style.css';
import Box from '@mui/material/Box';
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import type { ReactElement } from 'react';
import { requestHeaders } from '../lib/session';
import { usePageTitle } from '../lib/usePageTitle';

// eslint-disable-next-line lingui/no-unlocalized-strings
const FIRST_QUERY = `
{
  plants(limit: 5) {
    total
    items {
      displayName
      variety {
        botanicalName
      }
    }
  }
}
`;

const fetcher: GraphiQLProps['fetcher'] = async (operation, options) => {
  const headers = new Headers({ ...requestHeaders(), 'content-type': 'application/json' });
  for (const [name, value] of Object.entries(options?.headers ?? {})) headers.set(name, String(value));
  const answer = await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(operation) });
  return (await answer.json()) as object;
};

/** GraphiQL would keep its queries and answers in local storage, where the next person to sign in could read them. */
const FORGETFUL: GraphiQLProps['storage'] = {
  length: 0,
  getItem: () => null,
  setItem: () => undefined,
  removeItem: () => undefined,
  clear: () => undefined,
};

export function GraphiqlPage(): ReactElement {
  const hint = t`This runs as whoever is signed in here, or with an Authorization header from below.`;
  usePageTitle('GraphiQL');
  return (
    <Box component="main" sx={{ height: '100dvh' }}>
      <GraphiQL fetcher={fetcher} defaultQuery={`# ${hint}${FIRST_QUERY}`} storage={FORGETFUL} />
    </Box>
  );
}
