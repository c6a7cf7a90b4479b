import { inReadersWords } from '../../contract/badge-words';
import { formatName, nameOfVariety, nameRuns } from '../../contract/botanical-name';
import { dateFormat, type Day } from '../../contract/days';
import { type Message, msg, type Say } from '../../contract/message';
import { formatPartialDate } from '../../contract/partial-dates';
import { sayVarietyWord, SOURCE_TYPE_LABELS } from '../../contract/vocabulary';
import { capitalised } from '../../contract/wording';
import { type Content, type Html, html } from '../../platform/http/html';
import { calledOf, localNamesIn } from '../taxonomy/local-names';
import type { PlantVariety } from '../taxonomy/variety.entity';
import type { PageContent } from './page-frame';
import type { PublicPlant, PublicSource } from './visitor.service';

export const SPRIG = html`<svg class="sprig" viewBox="0 0 240 96" aria-hidden="true">
  <path d="M12 78C70 76 150 58 222 22" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
  <path
    fill="currentColor"
    opacity=".55"
    d="M52 74c-4-20 6-34 24-38 3 19-6 33-24 38zm16-2c16-8 33-4 42 11-17 7-33 3-42-11zm34-8c-6-20 2-36 20-42 5 19-3 34-20 42zm18-5c15-10 32-8 43 5-16 9-32 8-43-5zm32-10c-7-17-2-32 12-39 7 16 2 30-12 39zm18-6c12-10 27-10 38 0-13 10-27 10-38 0zm28-10c1-15 11-25 28-26-1 15-11 25-28 26z"
  />
</svg>`;

export function botanicalName(variety: PlantVariety): Content {
  return nameRuns(nameOfVariety(variety)).map((run) => (run.italic ? html`<i>${run.text}</i>` : run.text));
}

function dayInWords(day: Day, locale: string): Html {
  const words = dateFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day));
  return html`<time datetime="${day}">${words}</time>`;
}

function facts(say: Say, entries: ReadonlyArray<[label: Message | string, value: Content]>): Content {
  const known = entries.filter(([, value]) => Boolean(value));
  return (
    known.length > 0 &&
    html`<dl>
      ${known.map(
        ([label, value]) =>
          html`<div>
            <dt>${typeof label === 'string' ? label : say(label)}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`
  );
}

const claimOffer = (say: Say, qrCodeId: string): Html =>
  html`<p class="note">${say(msg('This plant is a gift. It comes with its history, and this label becomes yours.'))}</p>
    <a class="button" href="/gifts/${qrCodeId}">${say(msg('Take it into my collection'))}</a>`;

function commonNamesFor({ language }: Say, variety: PlantVariety): string[] {
  const local = localNamesIn(language, calledOf(variety));
  return local.length > 0 ? local : [variety.primaryCommonName, ...variety.alternativeNames];
}

export function plantContent(say: Say, plant: PublicPlant, locale: string, qrCodeId: string): PageContent {
  const { displayName, variety, plantedDate, publicNote, sourceName, badges, isGift, garden, coverPhoto } = plant;
  const [commonName, ...otherNames] = variety ? commonNamesFor(say, variety) : [];
  const picture = coverPhoto ? html`<img class="cover" src="/plant/${qrCodeId}/photo" alt="${displayName}" />` : SPRIG;
  const body = html`${picture}
    <article>
      <h1>${displayName}</h1>
      ${variety && html`<p class="botanical">${botanicalName(variety)}</p>`}
      ${
        badges.length > 0 &&
        html`<ul class="badges" aria-label="${say(msg('Badges'))}">
          ${badges.map((badge) => inReadersWords(say, badge)).map((badge) => html`<li title="${badge.description}">${badge.name}</li>`)}
        </ul>`
      }
      ${publicNote && html`<p class="note">${publicNote}</p>`}
      ${facts(say, [
        [msg('Common name'), commonName],
        [msg('Also called'), otherNames.join(', ')],
        [msg('Family'), variety?.species.genus.family],
        [msg('Type'), capitalised(sayVarietyWord(say, variety?.plantType ?? ''))],
        [msg('Growth'), capitalised(sayVarietyWord(say, variety?.growthPattern ?? ''))],
        [msg('Planted'), plantedDate && dayInWords(plantedDate, locale)],
        [msg('Planted'), plant.plantedAbout && formatPartialDate(plant.plantedAbout, locale)],
        ...plant.fields.map(({ name, value }): [string, Content] => [name, value]),
        [msg('From'), sourceName],
        [msg('Garden'), garden && html`<a href="/garden/${garden.publicId}">${garden.name}</a>`],
      ])}
      ${isGift && claimOffer(say, qrCodeId)}
    </article>`;
  const description = [variety && formatName(nameOfVariety(variety)), publicNote].filter(Boolean).join('. ');
  return {
    title: displayName,
    description: description || say(msg('A plant in a Sprigbook collection')),
    imageUrl: coverPhoto?.url,
    body,
  };
}

export function sourceContent(say: Say, { name, type, website }: PublicSource): PageContent {
  const body = html`${SPRIG}
    <article>
      <h1>${name}</h1>
      ${facts(say, [
        [msg('Type'), say(SOURCE_TYPE_LABELS[type])],
        [msg('Website'), website && html`<a href="${website}" rel="nofollow noopener ugc">${website}</a>`],
      ])}
    </article>`;
  return { title: name, description: say(SOURCE_TYPE_LABELS[type]), body };
}

export function noticeContent(title: string, description: string, action?: Html): PageContent {
  return {
    title,
    description,
    body: html`${SPRIG}
      <article>
        <h1>${title}</h1>
        <p>${description}</p>
        ${action}
      </article>`,
  };
}

export const notFoundContent = (say: Say): PageContent =>
  noticeContent(
    say(msg('Label not found')),
    say(msg('Nothing grows at this address. The label may be new or retired, or its gardener may keep it private.')),
    html`<a id="sign-in" class="button" href="/login">${say(msg('Sign in, if it is yours'))}</a>`,
  );
