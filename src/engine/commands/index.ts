import type { Action } from '../ruleset.ts';
import { characterCommands } from './characters.ts';
import { combatCommands } from './combat.ts';
import { objectCommands } from './objects.ts';
import { sceneCommands } from './scenes.ts';
import { seatCommands } from './seats.ts';
import { settingsCommands } from './settings.ts';
import { talkCommands } from './talk.ts';
import { vitalsCommands } from './vitals.ts';

/** The commands of every game. */
export const commonCommands: Action[] = [
  ...characterCommands,
  ...vitalsCommands,
  ...combatCommands,
  ...talkCommands,
  ...settingsCommands,
  ...seatCommands,
  ...sceneCommands,
  ...objectCommands,
];
