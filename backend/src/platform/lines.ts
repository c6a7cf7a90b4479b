import type { Readable } from 'node:stream';
import { msg } from '../contract/message';
import { Flaw } from './errors';

const BATCH_LINES = 1000;
const BATCH_CHARACTERS = 2_000_000;

/** The lines of a stream that are not blank. Unlike readline, it reads no further than it is asked, and knows only `\n`. */
export async function* linesOf(stream: Readable, longest = Infinity): AsyncGenerator<string> {
  const chunks: AsyncIterable<string> = stream.setEncoding('utf8');
  let open = '';
  for await (const chunk of chunks) {
    const [first = '', ...rest] = chunk.split('\n');
    open += first;
    if (open.length > longest) throw new Flaw(msg('it is too long'));
    for (const next of rest) {
      if (open.trim()) yield open;
      open = next;
    }
  }
  if (open.trim()) yield open;
}

/** Gathers lines into batches that are bounded by size as well as by number. */
export async function* batchesOfLines(
  lines: Iterable<string> | AsyncIterable<string>,
  mostLines = BATCH_LINES,
): AsyncGenerator<string[]> {
  let batch: string[] = [];
  let characters = 0;
  for await (const line of lines) {
    characters += line.length;
    if (batch.push(line) < mostLines && characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
