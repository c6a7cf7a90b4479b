// The map of a garden's public page, as a drawing that needs no script.
import { gridStep, type MapPoint, middleOf } from '../../contract/map';
import { msg, type Say } from '../../contract/message';
import { type Html, html } from '../../platform/http/html';
import type { PublicMap } from './garden.service';

const WIDTH = 1000;

export function mapDrawing(say: Say, publicId: string, { sheet, shapes, pins }: PublicMap): Html {
  const { photo, widthMetres, lengthMetres } = sheet;
  const height = Math.round(WIDTH * (photo ? photo.height / photo.width : lengthMetres / widthMetres));
  const at = ({ x, y }: MapPoint): [number, number] => [Math.round(x * WIDTH), Math.round(y * height)];
  const square = (gridStep(Math.max(widthMetres, lengthMetres)) / widthMetres) * WIDTH;
  const picture = photo && `/garden/${publicId}/photos/${photo.id}/preview`;
  const ground = picture
    ? html`<image href="${picture}" width="${WIDTH}" height="${height}" />`
    : html`<pattern id="grid" width="${square}" height="${square}" patternUnits="userSpaceOnUse">
          <path d="M${square} 0H0V${square}" />
        </pattern>
        <rect width="${WIDTH}" height="${height}" fill="url(#grid)" />`;
  const outlines = shapes.map(({ corners }) => html`<polygon points="${corners.map(at).join(' ')}" />`);
  const names = shapes.map(({ name, corners }) => {
    const [x] = at(middleOf(corners));
    const top = Math.min(...corners.map((corner) => at(corner)[1]));
    return html`<text x="${x}" y="${top + 32}">${name}</text>`;
  });
  // The list below leads to the same pages, so the pins stay out of the keyboard's way.
  const marks = pins.toReversed().map(({ qrCodeId, name, pin, isMatch }) => {
    const [x, y] = at(pin);
    return html`<a href="/plant/${qrCodeId}" tabindex="-1"
      ><circle cx="${x}" cy="${y}" r="${isMatch ? 20 : 12}" class="${isMatch && 'lit'}"
        ><title>${name}</title></circle
      ></a
    >`;
  });
  return html`<h2>${say(msg('Map'))}</h2>
    <svg class="map" viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">${ground}${outlines}${marks}${names}</svg>`;
}
