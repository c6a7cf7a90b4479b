import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';
import { type Say, sayWith } from '../contract/message';

/** Ids are literals, so there are only so many. Lingui would parse one each time that it is said. */
const compiled = new Map<string, CompiledMessage>();

function compileOnce(id: string): CompiledMessage {
  const message = compiled.get(id) ?? compileMessage(id);
  compiled.set(id, message);
  return message;
}

/** What programs, logs and the command line always get. It needs no catalogue, since an id is its own English. */
export const english: Say = sayWith(setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileOnce));
