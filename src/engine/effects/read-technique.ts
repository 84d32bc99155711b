import type { Technique } from './vocabulary.ts';

/** Entries come in hundreds of shapes. The rules run faster when they meet only one. */
function inOneShape(technique: Technique): Technique {
  return {
    name: technique.name,
    manual: technique.manual,
    privateManual: technique.privateManual,
    gmOnly: technique.gmOnly,
    cost: technique.cost,
    range: technique.range,
    anywhere: technique.anywhere,
    area: technique.area,
    self: technique.self,
    mostTargets: technique.mostTargets,
    damage: technique.damage,
    damageType: technique.damageType,
    element: technique.element,
    hostile: technique.hostile,
    wounds: technique.wounds,
    isGift: technique.isGift,
    tags: technique.tags,
    rounds: technique.rounds,
    heal: technique.heal,
    restore: technique.restore,
    cures: technique.cures,
    conditions: technique.conditions,
    conditionTraits: technique.conditionTraits,
    prevents: technique.prevents,
    bonus: technique.bonus,
    bonusTo: technique.bonusTo,
    resistances: technique.resistances,
    eachTurn: technique.eachTurn,
    endsOn: technique.endsOn,
    summon: technique.summon,
    negate: technique.negate,
    teleport: technique.teleport,
    barrier: technique.barrier,
    zone: technique.zone,
    disguise: technique.disguise,
    upkeep: technique.upkeep,
    recharge: technique.recharge,
    outOfCombat: technique.outOfCombat,
    noise: technique.noise,
  } satisfies Record<keyof Technique, unknown>;
}

const readings = new WeakMap<object, { read: unknown; technique: Technique }>();

/** As `kind.read`, but once for an entry, which never changes in place. */
export function techniqueOf<Entry>(kind: { read(entry: Entry): Technique }, entry: Entry): Technique {
  let reading = readings.get(entry as object);
  if (reading?.read !== kind.read) {
    reading = { read: kind.read, technique: inOneShape(kind.read(entry)) };
    readings.set(entry as object, reading);
  }
  return reading.technique;
}
