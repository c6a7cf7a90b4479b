import { CARE_WORDS } from '../../contract/care';
import { dateFormat, type Day } from '../../contract/days';
import { msg, type Say } from '../../contract/message';
import { type Content, type Html, html } from '../../platform/http/html';
import { type PageContent, styleOf } from '../visitor-pages/page-frame';
import { sitterPath } from './link-store';
import type { Place, PlantTask, SitterTask } from './sitter-tasks';
import type { SitterLink } from './sitter.entity';
import type { Sitting } from './sitting.service';

/** How to word things for whoever is reading. */
export interface Reader {
  say: Say;
  locale: string;
}

const HEAD = html`${styleOf('sitter.css')}
  <script type="module" src="/sitter.js"></script>`;

/** A messaging app fetches the title and description for its preview, so they say nothing of the garden. */
export const sitterContent = ({ say }: Reader, body: Content): PageContent => ({
  title: say(msg('Plant care')),
  description: say(msg('What the plants need while their gardener is away')),
  head: HEAD,
  body,
});

export const dayWords = (
  { locale }: Reader,
  day: Day,
  options: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string => dateFormat(locale, { ...options, timeZone: 'UTC' }).format(new Date(day));

export const placeName = ({ say }: Reader, { path, tasks }: Place): string =>
  path ?? say(tasks.every(({ kind }) => kind) ? msg('Other plants') : msg('Elsewhere in the garden'));

export const todoWords = ({ say }: Reader, { kind }: Pick<PlantTask, 'kind'>): string => say(CARE_WORDS[kind].todo);

export const photoPath = ({ token }: SitterLink, { plantId }: PlantTask, size: 'thumbnail' | 'preview'): string =>
  `${sitterPath(token)}/plants/${plantId}/${size}`;

export function thumbnail(link: SitterLink, task: SitterTask, loading: 'lazy' | 'eager'): Html {
  const [initial] = task.name.toUpperCase();
  return task.kind && task.hasPhoto
    ? html`<img class="thumb" src="${photoPath(link, task, 'thumbnail')}" alt="" loading="${loading}" />`
    : html`<span class="thumb" aria-hidden="true">${initial}</span>`;
}

export function taskWords(reader: Reader, task: SitterTask): Html {
  const note = task.note && html`<q>${task.note}</q>`;
  if (!task.kind) return html`<span class="task"><b>${task.name}</b> <span>${note}</span></span>`;
  return html`<span class="task">
    <b>${task.name}</b> <small>${reader.say(msg('No. {number}', { number: task.plantNumber }))}</small>
    <span>${todoWords(reader, task)}${note && html` · ${note}`}</span>
  </span>`;
}

export function introduction(reader: Reader, { link, gardenerName }: Sitting): Html {
  const { name, startsOn, endsOn, instructions } = link;
  const days = dateFormat(reader.locale, { day: 'numeric', month: 'long', timeZone: 'UTC' }).formatRange(
    new Date(startsOn),
    new Date(endsOn),
  );
  return html`<header>
    <h1>${reader.say(msg('{gardenerName}’s plants', { gardenerName }))}</h1>
    <p class="soft">${reader.say(msg('For {name}, {days}', { name, days }))}</p>
    ${instructions && html`<p class="note">${instructions}</p>`}
  </header>`;
}
