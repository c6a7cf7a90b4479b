import { type Message, msg } from './message';

/** What a failed call says when the server has nothing more exact to tell. */
export const FAILED = {
  login: msg('Login failed'),
  register: msg('Registration failed'),
  requestPasswordReset: msg('Password reset request failed'),
  resetPassword: msg('Password reset failed'),
  createPlant: msg('Failed to create plant'),
  listPlants: msg('Failed to fetch plants'),
  getPlant: msg('Failed to fetch plant'),
  updatePlant: msg('Failed to update plant'),
  deletePlant: msg('Failed to delete plant'),
  searchVarieties: msg('Failed to search varieties'),
  listGenera: msg('Failed to fetch genera'),
  createGenus: msg('Failed to create genus'),
  listSpecies: msg('Failed to fetch species'),
  createSpecies: msg('Failed to create species'),
  qrCode: msg('Failed to generate QR code'),
  createVariety: msg('Failed to create plant variety'),
  updateVariety: msg('Failed to update plant variety'),
  createSource: msg('Failed to create plant source'),
  listSources: msg('Failed to fetch plant sources'),
  getSource: msg('Failed to fetch plant source'),
  updateSource: msg('Failed to update plant source'),
  deleteSource: msg('Failed to delete plant source'),
  changeTask: msg('Failed to change the task'),
  other: msg('Something went wrong'),
} as const;

export const PLANTED_IN_FUTURE = msg('Planted date cannot be in the future');

export const COLLECTION_NOT_FOUND = msg('Collection not found');

export const ALREADY_DONE = msg('This was already done, but its answer was lost. Reload to see it');
export const ACQUIRED_IN_FUTURE = msg('Acquired date cannot be in the future');
export const NOT_A_DATE = msg('Not a date. Give a day, a month or a year, such as March 2021');

/** A gardener's own words, where a message is expected. */
export const asMessage = (title: string | Message): Message =>
  typeof title === 'string' ? msg('{title}', { title }) : title;
