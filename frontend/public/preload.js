// Asks for the first screen's code while the app's own is on its way. See chunks.config.ts.
{
  const { signedIn = '', signedOut = '', tokenKey = '' } = document.currentScript?.dataset ?? {};
  let token = null;
  try {
    token = localStorage.getItem(tokenKey);
  } catch {
    // A browser that refuses storage holds no session.
  }

  for (const href of (token ? signedIn : signedOut).split(' ')) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}
