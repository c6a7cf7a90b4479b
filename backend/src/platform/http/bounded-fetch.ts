const TIMEOUT_MS = 10_000;

/** For a service that the operator has named. It follows no redirect, and gives up on a slow or a long answer. */
export async function boundedFetch(url: string | URL, init: RequestInit, mostBytes: number): Promise<Response> {
  const answer = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (answer.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Error('The answer is too long');
    chunks.push(chunk);
  }
  return new Response(bytes > 0 ? Buffer.concat(chunks) : null, answer);
}
