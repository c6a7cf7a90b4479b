// Starts on what the first screen needs while the app's own code is on its way. See chunks.config.ts.
{
  const { signedIn = '', signedOut = '', queries = '[]' } = document.currentScript?.dataset ?? {};
  let token = null;
  let isAtHome = true;
  try {
    token = localStorage.getItem('sessionToken');
    isAtHome = !Object.keys(localStorage).some((key) => key.startsWith('sprigbook-collection:'));
  } catch {
    // A browser that refuses storage holds no session.
  }

  for (const href of (token ? signedIn : signedOut).split(' ')) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }

  /** @typedef {{ address?: string, operationName: string, variables: object, query: string }} EarlyQuery */
  /** @param {EarlyQuery} early */
  const send = ({ operationName, variables, query }) => {
    const response = fetch('/graphql', {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ operationName, variables, query }),
    });
    // src/lib/earlyAnswers.ts takes the answer, or its failure.
    response.catch(() => undefined);
    return { token, operationName, variables, response };
  };
  if (token && isAtHome && !('earlyAnswers' in window)) {
    /** @type {EarlyQuery[]} */
    const all = JSON.parse(queries);
    const wanted = all.filter(({ address }) => !address || address === location.pathname + location.search);
    Object.assign(window, { earlyAnswers: wanted.map(send) });
  }

  // The first use of Intl loads the browser's locale data, which is best done while there is nothing else to do.
  if (token) setTimeout(() => [(0).toLocaleString(), new Date().toLocaleDateString()]);
}
