import { AppError } from '../../platform/errors';

export const unreadable = (message: string): AppError => new AppError('BAD_USER_INPUT', message);
