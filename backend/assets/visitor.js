// Takes a signed-in member from a label's public page on into the app. With `?preview` it only offers a link.

/** @returns {Promise<string | undefined>} */
async function findAppPath() {
  const token = localStorage.getItem('sessionToken');
  const [, kind, qrCodeId] = location.pathname.split('/');
  if (!token || (kind !== 'plant' && kind !== 'source')) return undefined;
  const answer = await fetch(`/api/${kind}s/public/${qrCodeId}`, { headers: { Authorization: `Bearer ${token}` } });
  /** @type {{ data?: { appPath?: string } }} */
  const { data } = await answer.json();
  return data?.appPath;
}

/**
 * @param {string | undefined} appPath
 * @returns {void}
 */
function goOn(appPath) {
  if (!appPath) return;
  if (!new URLSearchParams(location.search).has('preview')) return location.replace(appPath);
  const link = Object.assign(document.createElement('a'), { href: appPath, textContent: 'Open in the app' });
  document.getElementById('member')?.append(link);
}

// The page is whole without this, so a stale token or no signal changes nothing.
findAppPath().then(goOn, () => undefined);
