import type { Request, Response } from 'express';
import { type CodeKind } from '../../contract/codes';
import { languageAmong, localeFor } from '../../contract/languages';
import { msg, type Say } from '../../contract/message';
import type { Context } from '../../platform/context';
import { AppError, STATUS_OF } from '../../platform/errors';
import { sayIn } from '../../platform/language';
import type { WebPage } from '../../platform/module';
import { codeUrl } from '../codes/qr-code.service';
import type { PhotoSize } from '../photos/develop';
import { sendPhoto } from '../photos/photo.pages';
import { notFoundContent, noticeContent, plantContent, sourceContent } from './page-content';
import { framed, type PageContent, scriptPage } from './page-frame';
import { type Lookup, lookUpCoverPhoto, lookUpPlant, lookUpSource } from './visitor.service';

/** In the visitor's language. The answer then says that it varies with it. */
export function sayToVisitor(response: Response): Say {
  const language = languageAmong(response.req.acceptsLanguages());
  response.vary('Accept-Language').set('Content-Language', language);
  return sayIn(language);
}

export function localeOf(request: Request): string {
  const tags = request.acceptsLanguages();
  return localeFor(languageAmong(tags), tags);
}

/** Sends what `compose` makes, or the friendly page for a code that leads nowhere. */
export async function sendVisitorPage(
  response: Response,
  compose: (say: Say) => Promise<PageContent | undefined>,
): Promise<void> {
  const say = sayToVisitor(response);
  let content: PageContent | undefined;
  try {
    content = await compose(say);
    response.status(content ? 200 : STATUS_OF.NOT_FOUND);
  } catch (error) {
    if (!(error instanceof AppError) || error.code === 'INTERNAL_SERVER_ERROR') throw error;
    response.status(STATUS_OF[error.code]);
    if (error.retryAfterSeconds) {
      response.setHeader('Retry-After', error.retryAfterSeconds);
      content = noticeContent(say(msg('One moment')), say(error.wording));
    }
  }
  response
    .set('Cache-Control', 'no-cache')
    .type('html')
    .send(framed(say, content ?? notFoundContent(say)));
}

function codePage<T>(
  kind: CodeKind,
  lookUp: (ctx: Context, text: string) => Promise<Lookup<T>>,
  contentOf: (say: Say, shown: T, locale: string, qrCodeId: string) => PageContent,
): WebPage {
  return {
    path: `/${kind}/:qrCodeId`,
    serve: (ctx, request, response) =>
      sendVisitorPage(response, async (say) => {
        const { qrCodeId, shown } = await lookUp(ctx, String(request.params.qrCodeId));
        return shown && { ...contentOf(say, shown, localeOf(request), qrCodeId), url: codeUrl(ctx, kind, qrCodeId) };
      }),
  };
}

function coverPage(name: string, size: PhotoSize): WebPage {
  return {
    path: `/plant/:qrCodeId/${name}`,
    serve: async (ctx, request, response) =>
      sendPhoto(ctx, response, await lookUpCoverPhoto(ctx, String(request.params.qrCodeId)), size),
  };
}

export const visitorPages: WebPage[] = [
  codePage('plant', lookUpPlant, plantContent),
  coverPage('photo', 'preview'),
  coverPage('thumbnail', 'thumbnail'),
  codePage('source', lookUpSource, sourceContent),
  scriptPage('visitor.js'),
];
