// Starts fetching the first screen's code beside the app's own, instead of after it. See chunks.config.ts.
{
  const { signedIn = '', signedOut = '' } = document.currentScript?.dataset ?? {};
  let files = signedOut;
  try {
    if (localStorage.getItem('sessionToken')) files = signedIn;
  } catch {
    // A browser that refuses storage holds no session.
  }
  for (const href of files.split(' ')) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}
