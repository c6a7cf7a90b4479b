import { ObjectType } from 'type-graphql';
import type { Message } from '../contract/message';
import { Shown, WordingScalar } from './graphql';
import { english } from './language';

@ObjectType({ description: 'Something that the gardener should be told.' })
export class Notice {
  @Shown(() => String, 'In English.')
  message!: string;

  @Shown(() => WordingScalar, 'The same, for an app to translate.')
  wording!: Message;
}

export const noticeOf = (wording: Message): Notice => ({ message: english(wording), wording });
