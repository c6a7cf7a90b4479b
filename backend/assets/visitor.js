// Takes a signed-in member from a label's public page on into the app. With `?preview` it only offers a link.

const [, kind, qrCodeId] = location.pathname.split('/');
const isLabel = kind === 'plant' || kind === 'source';

/** @returns {Promise<string | undefined>} */
async function findAppPath() {
  const token = localStorage.getItem('sessionToken');
  if (!token || !isLabel) return undefined;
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
  const member = document.getElementById('member');
  member?.append(Object.assign(document.createElement('a'), { href: appPath, textContent: member.dataset.link }));
}

// "Label not found" is one page for every id, so only here can its link be told where to go after signing in.
if (isLabel) document.getElementById('sign-in')?.setAttribute('href', `/codes/${qrCodeId}`);

// The page is whole without this, so a stale token or no signal changes nothing.
findAppPath().then(goOn, () => undefined);
