/** A password with `#`, `/` or `?` in it ends the host early, and leaves its closing `@` where none belongs. */
function isSplitWrongly(text: string): boolean {
  // PostgreSQL's addresses may have a user and no host.
  const withHost = text.replace(/^(postgres(?:ql)?:\/\/[^/?#]*@)\//, '$1localhost/');
  if (!URL.canParse(withHost)) return true;
  const { protocol, pathname, searchParams, hash } = new URL(withHost);
  const isDatabaseName = protocol.startsWith('postgres') && pathname.lastIndexOf('/') === 0;
  return [isDatabaseName ? '' : pathname, ...searchParams.keys(), hash].some((part) => part.includes('@'));
}

function encodedOnce(text: string): string {
  try {
    return encodeURIComponent(decodeURIComponent(text));
  } catch {
    return encodeURIComponent(text);
  }
}

/** Lets a user name and password be written into an address as they are. Percent-encoded ones keep their meaning. */
export function withEncodedCredentials(url: string): string {
  const pattern = isSplitWrongly(url) ? /^(\w+:\/\/)(.*)@/ : /^(\w+:\/\/)([^/?#]*)@/;
  return url.replace(pattern, (_, scheme: string, credentials: string) => {
    const parts = credentials.split(/:(.*)/, 2).map(encodedOnce);
    return `${scheme}${parts.join(':')}@`;
  });
}
