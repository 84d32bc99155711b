import type { Action } from '../ruleset/ruleset.ts';
import { belongingCommands } from './acting/belongings.ts';
import { climbingCommands } from './acting/climbing.ts';
import { doorCommands } from './acting/doors.ts';
import { exitCommands } from './acting/exits.ts';
import { guardCommands } from './acting/guards.ts';
import { lightCommands } from './acting/lights.ts';
import { techniqueCommands } from './acting/techniques.ts';
import { betweenCommands } from './between.ts';
import { campaignCommands } from './campaign.ts';
import { characterCommands } from './characters.ts';
import { combatCommands } from './combat.ts';
import { missionCommands } from './missions.ts';
import { noteCommands } from './notes.ts';
import { editLight } from './scenes/draw-lights.ts';
import { drawingCommands } from './scenes/drawing.ts';
import { fogCommands } from './scenes/fog.ts';
import { objectCommands } from './scenes/objects.ts';
import { sceneCommands } from './scenes/scenes.ts';
import { restoreCharacter } from './standing.ts';
import { chatCommands } from './table/chat.ts';
import { packCommands } from './table/packs.ts';
import { seatCommands } from './table/seats.ts';
import { settingsCommands } from './table/settings.ts';
import { vitalsCommands } from './vitals.ts';

/** The commands of every game. */
export const commonCommands: Action[] = [
  ...characterCommands,
  ...vitalsCommands,
  restoreCharacter,
  ...techniqueCommands,
  ...combatCommands,
  ...chatCommands,
  ...settingsCommands,
  ...seatCommands,
  ...sceneCommands,
  ...drawingCommands,
  editLight,
  ...lightCommands,
  ...doorCommands,
  ...guardCommands,
  ...fogCommands,
  ...exitCommands,
  ...climbingCommands,
  ...objectCommands,
  ...belongingCommands,
  ...packCommands,
  ...noteCommands,
  ...missionCommands,
  ...campaignCommands,
  ...betweenCommands,
];
