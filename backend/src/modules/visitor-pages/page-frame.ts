import { readFileSync } from 'node:fs';
import path from 'node:path';
import { msg, type Say } from '../../contract/message';
import { type Content, Html, html } from '../../platform/http/html';
import type { WebPage } from '../../platform/module';
import { PACKAGE_ROOT } from '../../platform/package-info';

const VISITOR_ASSETS = path.join(PACKAGE_ROOT, 'backend/assets');

/** In the page itself, so that it shows after one request. */
export const styleOf = (file: string): Html =>
  new Html(`<style>${readFileSync(path.join(VISITOR_ASSETS, file), 'utf8')}</style>`);

const STYLE = styleOf('visitor.css');

export const scriptPage = (file: string): WebPage => ({
  path: `/${file}`,
  serve: (_ctx, _request, response) => response.sendFile(file, { root: VISITOR_ASSETS }),
});

export interface PageContent {
  title: string;
  description: string;
  url?: string;
  imageUrl?: string;
  /** Style and script of its own. */
  head?: Content;
  body: Content;
}

/** A visitor's page: complete without script, and none of the signed-in app. */
export function framed(say: Say, { title, description, url, imageUrl, head, body }: PageContent): string {
  return html`<!doctype html>
    <html lang="${say.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="robots" content="noindex" />
        <title>${title} · Sprigbook</title>
        <meta name="description" content="${description}" />
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content="Sprigbook" />
        <meta property="og:title" content="${title}" />
        <meta property="og:description" content="${description}" />
        ${url && html`<meta property="og:url" content="${url}" />`}
        ${imageUrl && html`<meta property="og:image" content="${imageUrl}" />`}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        ${STYLE} ${head}
        <script type="module" src="/visitor.js"></script>
      </head>
      <body>
        <main>${body}</main>
        <footer>
          <img src="/favicon.svg" alt="" width="20" height="20" /> ${say(msg('Kept with Sprigbook'))}
          <span id="member" data-link="${say(msg('Open in the app'))}"></span>
        </footer>
      </body>
    </html>`.markup;
}
