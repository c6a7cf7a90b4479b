// Requests are logged by these patterns, so the token in the path never reaches the log.
import type { Request, Response } from 'express';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { AppError, STATUS_OF } from '../../platform/errors';
import type { Html } from '../../platform/http/html';
import { unchecked } from '../../platform/http/route';
import type { WebPage } from '../../platform/module';
import { sendPhoto } from '../photos/photo.pages';
import { noticeContent } from '../visitor-pages/page-content';
import { framed, type PageContent, scriptPage } from '../visitor-pages/page-frame';
import { localeOf, sayToVisitor } from '../visitor-pages/visitor.pages';
import { dayBody } from './day.page';
import { sitterPath, sitterUrl } from './link-store';
import { type Reader, sitterContent } from './page-parts';
import { sheetBody } from './sheet.page';
import type { SitterFormInput } from './sitter.inputs';
import { actAsSitter, getSittersDay, getSittersPhoto, getWholeSitting } from './sitting.service';

const PATH = sitterPath(':token');

const tokenOf = (request: Request): string => String(request.params.token);

/** Gives the response a refusal's status. Anything unforeseen is thrown on. */
function refusing(response: Response, error: unknown): AppError {
  if (!(error instanceof AppError) || error.code === 'INTERNAL_SERVER_ERROR') throw error;
  if (error.retryAfterSeconds) response.setHeader('Retry-After', error.retryAfterSeconds);
  response.status(STATUS_OF[error.code]);
  return error;
}

async function sendPage(response: Response, compose: (reader: Reader) => Promise<Html>): Promise<void> {
  const reader = { say: sayToVisitor(response), locale: localeOf(response.req) };
  const { say } = reader;
  let content: PageContent;
  try {
    content = sitterContent(reader, await compose(reader));
  } catch (error) {
    const { code, wording } = refusing(response, error);
    content =
      code === 'NOT_FOUND'
        ? noticeContent(
            say(msg('This link has ended')),
            say(msg('Thank you for looking after the plants. If you still are, ask their gardener for a new link.')),
          )
        : noticeContent(say(msg('One moment')), say(wording));
  }
  response
    .set({ 'Cache-Control': 'private, no-store', 'X-Robots-Tag': 'noindex' })
    .type('html')
    .send(framed(say, content));
}

/** A redirect follows success, so that reloading the page sends nothing again. */
async function receiveForm(ctx: Context, request: Request, response: Response): Promise<void> {
  const token = tokenOf(request);
  const { done, undo, message } = (request.body ?? {}) as Record<string, unknown>;
  const idsIn = (field: unknown): unknown => (typeof field === 'string' ? field.split(',') : field);
  // A form sends each line break as two characters, but counted it as one.
  const draft = typeof message === 'string' ? message.replaceAll('\r\n', '\n') : undefined;
  try {
    await actAsSitter(
      ctx,
      token,
      unchecked<SitterFormInput>({ done: idsIn(done), undo: idsIn(undo), message: draft ?? message }),
    );
    response.redirect(303, sitterPath(token));
  } catch (error) {
    await sendPage(response, async (reader) => {
      const { code, wording } = refusing(response, error);
      if (code === 'NOT_FOUND') throw error;
      return dayBody(reader, await getSittersDay(ctx, token), { reason: reader.say(wording), draft: draft ?? '' });
    });
  }
}

export const sitterPages: WebPage[] = [
  {
    path: PATH,
    serve: (ctx, request, response) =>
      sendPage(response, async (reader) => dayBody(reader, await getSittersDay(ctx, tokenOf(request)))),
  },
  { path: PATH, takesForm: true, serve: receiveForm },
  {
    path: `${PATH}/sheet`,
    serve: (ctx, request, response) =>
      sendPage(response, async (reader) => {
        const sitting = await getWholeSitting(ctx, tokenOf(request));
        return sheetBody(reader, sitting, sitterUrl(ctx, sitting.link));
      }),
  },
  ...(['thumbnail', 'preview'] as const).map((size): WebPage => ({
    path: `${PATH}/plants/:plantId/${size}`,
    serve: async (ctx, request, response) =>
      sendPhoto(ctx, response, await getSittersPhoto(ctx, tokenOf(request), String(request.params.plantId)), size),
  })),
  scriptPage('sitter.js'),
];
