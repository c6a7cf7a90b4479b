import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { type Say, sayWith } from '../contract/message';

/** What programs, logs and the command line always get. It needs no catalogue, since an id is its own English. */
export const english: Say = sayWith(
  setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileMessage),
);
