import { MAX_LENGTH } from '../../contract/limits';
import { type Message, msg, type Say } from '../../contract/message';
import { type Content, type Html, html } from '../../platform/http/html';
import type { WebPage } from '../../platform/module';
import { codeUrl } from '../codes/qr-code.service';
import { sendPhoto } from '../photos/photo.pages';
import { mapDrawing } from './garden-map';
import { type GardenPlant, lookUpGarden, lookUpGardenPhoto, type PublicGarden } from './garden.service';
import { botanicalName, SPRIG } from './page-content';
import { sendVisitorPage } from './visitor.pages';

const PER_PAGE = 60;

function entry({ qrCodeId, displayName, variety, hasPhoto }: GardenPlant): Html {
  const [initial] = displayName.toUpperCase();
  const picture = hasPhoto
    ? html`<img class="thumb" src="/plant/${qrCodeId}/thumbnail" alt="" loading="lazy" />`
    : html`<span class="thumb" aria-hidden="true">${initial}</span>`;
  return html`<li>
    <a href="/plant/${qrCodeId}">
      ${picture}
      <span><b>${displayName}</b>${variety && html`<small>${botanicalName(variety)}</small>`}</span>
    </a>
  </li>`;
}

const photoPath = (publicId: string, id: string, size: string): string => `/garden/${publicId}/photos/${id}/${size}`;

function album(say: Say, publicId: string, ids: string[]): Content {
  const items = ids.map(
    (id) =>
      html`<a href="${photoPath(publicId, id, 'preview')}"
        ><img src="${photoPath(publicId, id, 'thumbnail')}" alt="${say(msg('A photo of the garden'))}" loading="lazy"
      /></a>`,
  );
  return ids.length > 0 && html`<div class="album">${items}</div>`;
}

function gardenBody(say: Say, garden: PublicGarden, search: string, page: number): Content {
  const { publicId, name, plants, total, welcome, map } = garden;
  const [coverId, ...photoIds] = welcome?.photoIds ?? [];
  const inBloom = welcome?.inBloom ?? [];
  const link = (to: number, label: Message): Html => {
    const query = new URLSearchParams({ ...(search && { q: search }), page: String(to) });
    return html`<a href="?${query.toString()}">${say(label)}</a>`;
  };
  const found = search
    ? msg('{total, plural, one {# plant} other {# plants}} for “{search}”', { total, search })
    : msg('{total, plural, one {# plant} other {# plants}}', { total });
  return html`${coverId ? html`<img class="cover" src="${photoPath(publicId, coverId, 'preview')}" alt="" />` : SPRIG}
    <article>
      <h1>${name}</h1>
      <p class="botanical">${say(found)}</p>
      ${welcome?.introduction && html`<p class="note">${welcome.introduction}</p>`} ${album(say, publicId, photoIds)}
      <form role="search">
        <input
          type="search"
          name="q"
          value="${search}"
          maxlength="${MAX_LENGTH.search}"
          aria-label="${say(msg('Search this garden'))}"
          placeholder="${say(msg('Search by any name'))}"
        />
        <button>${say(msg('Search'))}</button>
      </form>
      ${map && mapDrawing(say, publicId, map)}
      ${
        inBloom.length > 0 &&
        html`<h2>${say(msg('In bloom now'))}</h2>
          <ul class="index">
            ${inBloom.map(entry)}
          </ul>`
      }
      ${(map || inBloom.length > 0) && html`<h2>${say(msg('Plants'))}</h2>`}
      <ul class="index">
        ${plants.map(entry)}
      </ul>
      <nav aria-label="${say(msg('Pages'))}">
        ${page > 1 && link(page - 1, msg('← Previous'))}${page * PER_PAGE < total && link(page + 1, msg('Next →'))}
      </nav>
    </article>`;
}

const gardenPage: WebPage = {
  path: '/garden/:publicId',
  serve: (ctx, { params, query }, response) =>
    sendVisitorPage(response, async (say) => {
      const search = typeof query.q === 'string' ? query.q.trim() : '';
      const page = typeof query.page === 'string' && /^[1-9]\d{0,5}$/.test(query.page) ? Number(query.page) : 1;
      const garden = await lookUpGarden(ctx, String(params.publicId), {
        search,
        limit: PER_PAGE,
        offset: (page - 1) * PER_PAGE,
      });
      const coverId = garden.welcome?.photoIds[0];
      return {
        title: garden.name,
        imageUrl: coverId && ctx.config.publicUrl + photoPath(garden.publicId, coverId, 'preview'),
        description:
          garden.welcome?.introduction ??
          say(msg('{total, plural, one {# plant} other {# plants}} to look up', { total: garden.total })),
        url: codeUrl(ctx, 'garden', garden.publicId),
        body: gardenBody(say, garden, search, page),
      };
    }),
};

export const gardenPages: WebPage[] = [
  gardenPage,
  ...(['preview', 'thumbnail'] as const).map((size): WebPage => ({
    path: photoPath(':publicId', ':id', size),
    serve: async (ctx, { params }, response) =>
      sendPhoto(ctx, response, await lookUpGardenPhoto(ctx, String(params.publicId), String(params.id)), size),
  })),
];
