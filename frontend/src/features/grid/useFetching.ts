import { useEffect, useEffectEvent } from 'react';

/**
 * For an answer that takes several requests. Each new `question` runs `fetch`, and what an earlier one brings is dropped.
 * Undefined asks nothing. `fetch` must not reject.
 */
export function useFetching<Answer>(
  question: string | number | undefined,
  fetch: (signal: AbortSignal) => Promise<Answer>,
  onAnswer?: (answer: Answer) => void,
): void {
  const start = useEffectEvent(fetch);
  const finish = useEffectEvent((answer: Answer) => onAnswer?.(answer));
  useEffect(() => {
    if (question === undefined) return undefined;
    const interest = new AbortController();
    void start(interest.signal).then((answer) => interest.signal.aborted || finish(answer));
    return () => interest.abort();
  }, [question]);
}
