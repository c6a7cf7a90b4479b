import type { Message } from '@contract/message';
import { msg } from '@lingui/core/macro';
import type { Light, Toxicity } from '../../lib/schema.generated';

export const LIGHT: Record<Light, Message> = {
  FULL_SUN: msg`Full sun`,
  PART_SHADE: msg`Part shade`,
  SHADE: msg`Shade`,
  BRIGHT_INDIRECT: msg`Bright, indirect light`,
  LOW_LIGHT: msg`Low light`,
};

export const TOXICITY: Record<Toxicity, Message> = {
  TOXIC: msg`Toxic`,
  TOXIC_PARTS: msg`Some parts are toxic`,
  NON_TOXIC: msg`Not known to be toxic`,
};
