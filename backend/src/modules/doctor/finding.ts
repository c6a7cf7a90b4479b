import type { Message } from '../../contract/message';

export const VERDICTS = ['GOOD', 'WARNING', 'PROBLEM'] as const;

export interface Finding {
  verdict: (typeof VERDICTS)[number];
  /** What was found and, unless all is well, what to do. */
  wording: Message;
}

export const good = (wording: Message): Finding => ({ verdict: 'GOOD', wording });
export const warning = (wording: Message): Finding => ({ verdict: 'WARNING', wording });
export const problem = (wording: Message): Finding => ({ verdict: 'PROBLEM', wording });
