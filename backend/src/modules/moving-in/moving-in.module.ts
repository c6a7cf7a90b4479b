import type { Module } from '../../platform/module';

/** It reads other programs' backups for `POST /api/imports`, and has no tables or routes of its own. */
export const movingInModule: Module = {};
