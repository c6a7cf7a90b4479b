import { CARE_KINDS } from '../../contract/care';
import { msg } from '../../contract/message';
import { SITTER_LIMITS } from '../../contract/sitters';
import { type Html, html } from '../../platform/http/html';
import { sitterPath } from './link-store';
import {
  dayWords,
  introduction,
  photoPath,
  placeName,
  type Reader,
  taskWords,
  thumbnail,
  todoWords,
} from './page-parts';
import type { Place, SitterTask } from './sitter-tasks';
import type { SitterLink } from './sitter.entity';
import type { SittersDay } from './sitting.service';

const stillToDo = (tasks: SitterTask[]): SitterTask[] => tasks.filter((task) => !task.undoId);

/** Done while any of the tasks is open, and then Undo in its place. With no script, the page comes back at `id`. */
function toggle(id: string, tasks: SitterTask[], labels: Record<'done' | 'undo', string>, subject?: string): Html {
  const open = stillToDo(tasks);
  const [name, ids] =
    open.length > 0
      ? (['done', open.map((task) => task.id)] as const)
      : (['undo', tasks.map((task) => task.undoId)] as const);
  const spoken = subject ? `${labels[name]}: ${subject}` : labels[name];
  return html`<button id="${id}" name="${name}" value="${ids.join()}" formaction="#${id}" aria-label="${spoken}">
    ${labels[name]}
  </button>`;
}

function taskRow(reader: Reader, link: SitterLink, task: SitterTask): Html {
  const { say } = reader;
  const { name } = task;
  const subject = task.kind ? `${todoWords(reader, task)}, ${name}` : name;
  const picture = thumbnail(link, task, 'lazy');
  const enlarge = say(msg('Photo of {plantName}', { plantName: name }));
  return html`<li class="${task.undoId && 'done'}">
    ${task.kind && task.hasPhoto ? html`<a href="${photoPath(link, task, 'preview')}" aria-label="${enlarge}">${picture}</a>` : picture}
    ${taskWords(reader, task)}
    ${toggle(`task-${task.id}`, [task], { done: say(msg('Done')), undo: say(msg('Undo')) }, subject)}
  </li>`;
}

function placeSection(reader: Reader, link: SitterLink, place: Place, index: number): Html {
  const batches = CARE_KINDS.map((kind) => ({ kind, tasks: place.tasks.filter((task) => task.kind === kind) }));
  const buttons = batches
    .filter(({ kind, tasks }) => kind !== 'NOTE' && tasks.length > 1)
    .map(({ kind, tasks }) => {
      const values = { care: todoWords(reader, { kind }), count: stillToDo(tasks).length || tasks.length };
      return toggle(`all-${index}-${kind}`, tasks, {
        done: reader.say(msg('{care} all {count}', values)),
        undo: reader.say(msg('Undo: {care} all {count}', values)),
      });
    });
  return html`<section aria-labelledby="place-${index}">
    <h2 id="place-${index}">${placeName(reader, place)}</h2>
    ${buttons.length > 0 && html`<p class="batches">${buttons}</p>`}
    <ul class="tasks">
      ${place.tasks.map((task) => taskRow(reader, link, task))}
    </ul>
  </section>`;
}

function progress(reader: Reader, { link, today, places, leftOut, nextDueOn }: SittersDay): Html {
  const { say } = reader;
  const lines = (first: string, second: string): Html => html`<b>${first}</b><span>${second}</span>`;
  if (today < link.startsOn) {
    return lines(
      say(msg('Nothing to do yet')),
      say(msg('Come back on {day}', { day: dayWords(reader, link.startsOn) })),
    );
  }
  const left = leftOut + stillToDo(places.flatMap((place) => place.tasks)).length;
  if (left > 0) {
    return lines(say(msg('{left, plural, one {# thing} other {# things}} to do', { left })), dayWords(reader, today));
  }
  return lines(
    say(places.length > 0 ? msg('All done for today') : msg('Nothing is due today')),
    say(nextDueOn ? msg('Next: {day}', { day: dayWords(reader, nextDueOn) }) : msg('Nothing more is planned')),
  );
}

/** What went wrong with a form that was sent with no script, and the words that it held. */
export interface Refusal {
  reason: string;
  draft: string;
}

/** The page for a phone. `sitter.js` swaps the parts that are marked `data-live`, and leaves what is being typed. */
export function dayBody(reader: Reader, day: SittersDay, refusal?: Refusal): Html {
  const { say } = reader;
  const { link, gardenerName, places, leftOut, messages } = day;
  const unsent = say(msg('That was not sent. Check your signal, and try again'));
  return html`<article>
    ${introduction(reader, day)}
    <p id="progress" class="progress" role="status" data-live>${progress(reader, day)}</p>
    <form id="tasks" method="post" data-live>
      ${places.map((place, index) => placeSection(reader, link, place, index))}
      ${leftOut > 0 && html`<p class="soft">${say(msg('{leftOut} more will appear as these are done.', { leftOut }))}</p>`}
    </form>
    <form id="write" method="post" action="#write">
      <h2><label for="message">${say(msg('Message to {gardenerName}', { gardenerName }))}</label></h2>
      <textarea id="message" name="message" rows="3" maxlength="${SITTER_LIMITS.text}" required>
${refusal?.draft}</textarea>
      <button id="send">${say(msg('Send'))}</button>
    </form>
    <ul id="sent" class="sent" aria-live="polite" data-live>
      ${messages.map(({ text }) => html`<li><small>${say(msg('Sent'))}</small><q>${text}</q></li>`)}
    </ul>
    <nav><a href="${sitterPath(link.token)}/sheet">${say(msg('Tick-sheet for every day'))}</a></nav>
    <p id="trouble" role="alert" data-unsent="${unsent}">${refusal?.reason}</p>
  </article>`;
}
