import type { WrittenTool } from './rules/tool.ts';

const blade = { price: 10, bundle: 3, limit: 12, volley: 5, base: 'level', addsStr: true } satisfies WrittenTool;
const bomb = { use: 'area', rounds: '1d4', cover: 5, hangs: true } satisfies WrittenTool;

/** TS-3, TS-6 to TS-16: written as a pack would write them, each beside the rule that it comes from. */
export const STANDARD_TOOLS: Record<string, [rule: string, tool: WrittenTool]> = {
  kunai: ['TS-6', blade],
  shuriken: ['TS-8', blade],
  senbon: ['TS-9', { ...blade, conditions: { 'stun-neural': {} }, rounds: 1, onDie: 19 }],
  'windmill-shuriken': ['TS-10', { price: 10, base: 'body', damage: '1d8', damageType: 'physical' }],
  'explosive-tag': [
    'TS-11',
    { use: 'area', againstBlock: 2, damage: '2d8', damageType: 'fire', carrier: 'kunai', trap: true },
  ],
  'ninja-wire': ['TS-16', { conditions: { 'stun-physical': {} }, rounds: 2, trap: true }],
  caltrops: ['TS-12', { use: 'area', conditions: { caltrops: {} }, rounds: '1d4', trap: true, scatters: true }],
  'smoke-bomb': ['TS-13', { ...bomb, conditions: { smoke: {} } }],
  'poison-smoke-bomb': ['TS-14', { ...bomb, price: 10, conditions: { smoke: {}, poison: {} } }],
  'chakra-pill': [
    'TS-15',
    { price: 10, limit: 2, starterLimit: 1, use: 'give', conditions: { 'chakra-pill': {} }, rounds: '1d6' },
  ],
};
