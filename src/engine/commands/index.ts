import type { Action } from '../ruleset/ruleset.ts';
import { barrierCommands } from './barriers.ts';
import { belongingCommands } from './belongings.ts';
import { betweenCommands } from './between.ts';
import { campaignCommands } from './campaign.ts';
import { characterCommands } from './characters.ts';
import { climbingCommands } from './climbing.ts';
import { combatCommands } from './combat.ts';
import { doorCommands } from './doors.ts';
import { editLight } from './draw-lights.ts';
import { drawingCommands } from './drawing.ts';
import { exitCommands } from './exits.ts';
import { fogCommands } from './fog.ts';
import { guardCommands } from './guards.ts';
import { lightCommands } from './lights.ts';
import { missionCommands } from './missions.ts';
import { noteCommands } from './notes.ts';
import { objectCommands } from './objects.ts';
import { packCommands } from './packs.ts';
import { placingCommands } from './placing.ts';
import { sceneCommands } from './scenes.ts';
import { seatCommands } from './seats.ts';
import { settingsCommands } from './settings.ts';
import { talkCommands } from './talk.ts';
import { techniqueCommands } from './techniques.ts';
import { vitalsCommands } from './vitals.ts';

/** The commands of every game. */
export const commonCommands: Action[] = [
  ...characterCommands,
  ...vitalsCommands,
  ...techniqueCommands,
  ...barrierCommands,
  ...combatCommands,
  ...talkCommands,
  ...settingsCommands,
  ...seatCommands,
  ...sceneCommands,
  ...drawingCommands,
  editLight,
  ...lightCommands,
  ...doorCommands,
  ...guardCommands,
  ...fogCommands,
  ...placingCommands,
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
