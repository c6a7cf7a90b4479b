import type { IncomingMessage, ServerResponse } from 'node:http';
import { msg } from '../contract/message';
import { FAILED } from '../contract/messages';
import type { Services } from '../platform/context';
import { explainFailure } from '../platform/database/failures';
import { AppError, propertyOf, STATUS_OF } from '../platform/errors';
import { requestIdOf } from './request-context';
import { sendText } from './send-text';

/** Readies an error for the caller: logs what is unforeseen, and sets `Retry-After`. */
export function presentFailure({ log }: Services, response: ServerResponse, error: unknown): AppError {
  const failure = malformedRequest(error) ?? explainFailure(error, FAILED.other);
  if (failure.code === 'INTERNAL_SERVER_ERROR') {
    log.error({ requestId: requestIdOf(response), err: failure.cause }, failure.message);
  }
  if (failure.retryAfterSeconds) response.setHeader('Retry-After', failure.retryAfterSeconds);
  return failure;
}

/** What Express and its body parser refuse. */
function malformedRequest(error: unknown): AppError | undefined {
  const type = propertyOf(error, 'type');
  if (type === 'entity.too.large') return new AppError('TOO_LARGE', msg('The request body is larger than 1 MB'));
  if (type === 'entity.parse.failed') return new AppError('BAD_USER_INPUT', msg('The request body is not valid JSON'));
  if (error instanceof URIError) return new AppError('NOT_FOUND', msg('Not found'));
  const isCallersFault = error instanceof Error && 'expose' in error && error.expose === true;
  return isCallersFault
    ? new AppError('BAD_USER_INPUT', msg('Cannot read the request: {cause}', { cause: error.message }))
    : undefined;
}

/** Answers a failed request with the body that `bodyOf` makes, or cuts off a download that has begun. */
export function answerFailures(
  services: Services,
  bodyOf: (failure: AppError, requestId: string) => object | string,
): (error: unknown, request: IncomingMessage, response: ServerResponse, next: unknown) => void {
  // Express knows an error handler by its four parameters.
  return (error, _request, response, _next) => {
    if (response.destroyed) return;
    if (response.headersSent) {
      services.log.error({ requestId: requestIdOf(response), err: error }, 'an answer was cut short');
      response.destroy();
      return;
    }
    const failure = presentFailure(services, response, error);
    const body = bodyOf(failure, requestIdOf(response));
    response.removeHeader('Content-Disposition');
    const [type, text] = typeof body === 'string' ? ['text/plain', body] : ['application/json', JSON.stringify(body)];
    response.setHeader('Content-Type', `${type}; charset=utf-8`);
    sendText(response, STATUS_OF[failure.code], text);
  };
}
