import { toString as drawQrCode } from 'qrcode';
import { addDays, type Day, daysBetween } from '../../contract/days';
import { forecast, latest } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { type Content, Html, html } from '../../platform/http/html';
import { sitterPath } from './link-store';
import { dayWords, introduction, placeName, type Reader, taskWords, thumbnail } from './page-parts';
import type { Place, SitterTask } from './sitter-tasks';
import type { Sitting } from './sitting.service';

/** As many as fit across A4 or Letter. */
const MOST_COLUMNS = 14;

/** The days that are left, in even runs of one table each. */
function runsOfDays(first: Day, last: Day): Day[][] {
  const days = Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index));
  const length = Math.ceil(days.length / Math.ceil(days.length / MOST_COLUMNS));
  return days.flatMap((_, index) => (index % length === 0 ? [days.slice(index, index + length)] : []));
}

function table(reader: Reader, { link, places }: Sitting, days: Day[], dueDays: Map<SitterTask, Day[]>): Content {
  const box = html`<span class="box" role="img" aria-label="${reader.say(msg('Due'))}"></span>`;
  const isDue = (task: SitterTask, day: Day): boolean => dueDays.get(task)?.includes(day) ?? false;
  const row = (task: SitterTask): Html =>
    html`<tr>
      <th scope="row"><div>${thumbnail(link, task, 'eager')}${taskWords(reader, task)}</div></th>
      ${days.map((day) => html`<td>${isDue(task, day) && box}</td>`)}
    </tr>`;
  function group(place: Place): Html[] {
    const tasks = place.tasks.filter((task) => days.some((day) => isDue(task, day)));
    if (tasks.length === 0) return [];
    const heading = html`<tr class="place">
      <th scope="rowgroup" colspan="${days.length + 1}">${placeName(reader, place)}</th>
    </tr>`;
    return [
      html`<tbody>
        ${heading}${tasks.map(row)}
      </tbody>`,
    ];
  }
  const column = (day: Day): Html =>
    html`<th scope="col">
      <small>${dayWords(reader, day, { weekday: 'short' })}</small>${dayWords(reader, day, { day: 'numeric' })}
    </th>`;

  const groups = places.flatMap(group);
  const months = new Set(days.map((day) => dayWords(reader, day, { month: 'long' })));
  return (
    groups.length > 0 &&
    html`<div class="grid" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${[...months].join(' – ')}</th>
            ${days.map(column)}
          </tr>
        </thead>
        ${groups}
      </table>
    </div>`
  );
}

/** A box for each task on each day that it will be due, if all before it are done on time. */
export async function sheetBody(reader: Reader, sitting: Sitting, url: string): Promise<Html> {
  const { say } = reader;
  const { link, today, places, leftOut } = sitting;
  const tasks = places.flatMap((place) => place.tasks);
  const dueDays = new Map(tasks.map((task) => [task, forecast(task, task.dueOn, today, link.endsOn)]));
  const tables = runsOfDays(latest(link.startsOn, today), link.endsOn).map((days) =>
    table(reader, sitting, days, dueDays),
  );
  return html`<article class="sheet">
    <div class="top">
      ${introduction(reader, sitting)}
      <figure>
        <span aria-hidden="true">${new Html(await drawQrCode(url, { type: 'svg' }))}</span>
        <figcaption>${say(msg('Scan to tick off on your phone'))}</figcaption>
      </figure>
    </div>
    <nav>
      <a href="${sitterPath(link.token)}">${say(msg('← Today’s list'))}</a>
      <button id="print" hidden>${say(msg('Print'))}</button>
    </nav>
    ${tables.some(Boolean) ? tables : html`<p>${say(msg('Nothing is due on these days.'))}</p>`}
    ${leftOut > 0 && html`<p>${say(msg('{leftOut} more tasks did not fit. They are on the phone’s list.', { leftOut }))}</p>`}
  </article>`;
}
