import type { ServerResponse } from 'node:http';
import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { Router } from 'express';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { msg } from '../contract/message';
import type { Context, Services } from '../platform/context';
import type { AppError } from '../platform/errors';
import { answerOnce } from '../platform/idempotency/answer-once';
import { english } from '../platform/language';
import { compilingGateway } from './compiled-queries';
import { wordsOf } from './failure-words';
import { answerFailures, presentFailure } from './failures';
import { limitQueryCost, MAX_DEPTH, MAX_TOKENS } from './query-cost';
import { contextOf, type RoutedRequest, searchOf } from './request-context';
import { readJson } from './rest';
import { schema } from './schema';
import { sendText } from './send-text';

interface HttpContext extends Context {
  response: ServerResponse;
}

function describe(failure: AppError, requestId: string): GraphQLFormattedError {
  const { code, message, retryAfterSeconds } = failure;
  const { fields, reason, ids } = wordsOf(failure);
  return { message, extensions: { code, fields, retryAfterSeconds, reason, requestId, ...ids } };
}

/** Errors from resolvers leave as a code and a message that is fit to show, and a repeated write as its first answer. */
const presentAnswer: ApolloServerPlugin<HttpContext> = {
  requestDidStart: (): Promise<GraphQLRequestListener<HttpContext>> =>
    Promise.resolve({
      async willSendResponse({ errors, response: { body }, contextValue: ctx }): Promise<void> {
        if (body.kind !== 'single') return;
        const present = (error: unknown): GraphQLFormattedError =>
          describe(presentFailure(ctx, ctx.response, error), ctx.requestId);
        const result = body.singleResult;
        result.errors &&= result.errors.map((formatted, index) => {
          const cause = errors?.[index]?.originalError;
          const isFromResolver = formatted.path && cause && !(cause instanceof GraphQLError);
          return isFromResolver ? { ...formatted, ...present(cause) } : formatted;
        });
        body.singleResult = await answerOnce(ctx, () => result).catch((error: unknown) => ({
          data: null,
          errors: [present(error)],
        }));
      },
    }),
};

/** The parser runs out of stack long before the rule on depth could be asked. */
function nameTheDepth(error: GraphQLFormattedError): GraphQLFormattedError {
  const overflowed =
    error.extensions?.code === 'GRAPHQL_PARSE_FAILED' && error.message.startsWith('Maximum call stack');
  if (!overflowed) return error;
  const wording = msg('This query is nested too deeply. The limit is {most}', { most: MAX_DEPTH });
  return { ...error, message: english(wording), extensions: { ...error.extensions, ...wording } };
}

/** It uses nothing that an Express app adds to a request or a response, so it can be reached without one. */
export async function graphqlRouter(services: Services): Promise<Router> {
  const apollo = new ApolloServer<HttpContext>({
    gateway: compilingGateway(schema),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    logger: services.log,
    parseOptions: { maxTokens: MAX_TOKENS },
    formatError: nameTheDepth,
    validationRules: [
      maxDepthRule({
        n: MAX_DEPTH,
        flattenFragments: true,
        propagateOnRejection: false,
        onReject: [(validation, error): void => validation?.reportError(error)],
      }),
    ],
    plugins: [
      limitQueryCost,
      presentAnswer,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();

  const router = Router();
  router.all('/graphql', readJson, async (request: RoutedRequest, response: ServerResponse) => {
    // Made out here, so that a database that is away gets the same answer as any other fault.
    const ctx = Object.assign(await contextOf(services, request, response), { response });
    response.setHeader('Cache-Control', 'no-store');
    const { status, headers, body } = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: request.method ?? '',
        headers: new HeaderMap(Object.entries(request.headers).map(([name, value]) => [name, String(value)] as const)),
        search: searchOf(request),
        body: request.body ?? {},
      },
      context: () => Promise.resolve(ctx),
    });
    if (body.kind !== 'complete') throw new Error('No operation is answered in parts');
    for (const [name, value] of headers) response.setHeader(name, value);
    sendText(response, status ?? 200, body.string);
  });
  router.use(
    '/graphql',
    answerFailures(services, (failure, requestId) => ({ errors: [describe(failure, requestId)] })),
  );
  return router;
}
