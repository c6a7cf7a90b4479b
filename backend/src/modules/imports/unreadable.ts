import type { Message } from '../../contract/message';
import { AppError } from '../../platform/errors';

export const unreadable = (message: Message): AppError => new AppError('BAD_USER_INPUT', message);
