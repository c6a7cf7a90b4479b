/** What a failed call says when the server has nothing more exact to tell. */
export const FAILED = {
  login: 'Login failed',
  register: 'Registration failed',
  requestPasswordReset: 'Password reset request failed',
  resetPassword: 'Password reset failed',
  createPlant: 'Failed to create plant',
  listPlants: 'Failed to fetch plants',
  getPlant: 'Failed to fetch plant',
  updatePlant: 'Failed to update plant',
  deletePlant: 'Failed to delete plant',
  searchVarieties: 'Failed to search varieties',
  listGenera: 'Failed to fetch genera',
  createGenus: 'Failed to create genus',
  listSpecies: 'Failed to fetch species',
  createSpecies: 'Failed to create species',
  qrCode: 'Failed to generate QR code',
  createVariety: 'Failed to create plant variety',
  updateVariety: 'Failed to update plant variety',
  createSource: 'Failed to create plant source',
  listSources: 'Failed to fetch plant sources',
  getSource: 'Failed to fetch plant source',
  updateSource: 'Failed to update plant source',
  deleteSource: 'Failed to delete plant source',
  other: 'Something went wrong',
} as const;

export const PLANTED_IN_FUTURE = 'Planted date cannot be in the future';

export const COLLECTION_NOT_FOUND = 'Collection not found';

export const ALREADY_DONE = 'This was already done, but its answer was lost. Reload to see it';
