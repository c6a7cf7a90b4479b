import { formatCell } from '../../contract/cell-text';
import { isAmount } from '../../contract/fields';
import { PAGE_SIZE } from '../../contract/limits';
import { msg, type Say } from '../../contract/message';
import { type Html, html } from '../../platform/http/html';
import type { WebPage } from '../../platform/module';
import { styleOf } from '../visitor-pages/page-frame';
import { localeOf, sendVisitorPage } from '../visitor-pages/visitor.pages';
import { lookUpList, type PublicList } from './public-list.service';

const STYLE = styleOf('list.css');

function table(say: Say, { name, columns, rows }: PublicList, locale: string): Html {
  const kinds = columns.map(({ format }) => (isAmount(format.kind) ? 'figure' : 'words'));
  const row = (cells: PublicList['rows'][number]): Html =>
    html`<tr>
      ${columns.map((column, at) => html`<td class="${kinds[at]}">${formatCell(say, column, cells[at] ?? '', locale)}</td>`)}
    </tr>`;
  return html`<div class="scroller" role="region" aria-label="${name}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map(({ label }, at) => html`<th scope="col" class="${kinds[at]}">${typeof label === 'string' ? label : say(label)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

export const publicListPage: WebPage = {
  path: '/list/:token',
  serve: (ctx, request, response) =>
    sendVisitorPage(response, async (say) => {
      const given = request.query.page;
      const page = typeof given === 'string' && /^[1-9]\d{0,3}$/.test(given) ? Number(given) : 1;
      const list = await lookUpList(ctx, String(request.params.token), {
        limit: PAGE_SIZE.max,
        offset: (page - 1) * PAGE_SIZE.max,
      });
      const count = say(msg('{total, plural, one {# plant} other {# plants}}', { total: list.total }));
      return {
        title: list.name,
        description: count,
        head: STYLE,
        body: html`<article>
          <h1>${list.name}</h1>
          <p class="botanical">${count}</p>
          ${list.rows.length > 0 && table(say, list, localeOf(request))}
          <nav aria-label="${say(msg('Pages'))}">
            ${page > 1 && html`<a href="?page=${page - 1}">${say(msg('← Previous'))}</a>`}
            ${page * PAGE_SIZE.max < list.total && html`<a href="?page=${page + 1}">${say(msg('Next →'))}</a>`}
          </nav>
        </article>`,
      };
    }),
};
