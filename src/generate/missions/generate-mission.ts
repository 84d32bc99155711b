// Deals a mission's parts, fits its fights to a party, and writes it down. The same arguments give the same mission.

import { FORMAT_VERSION } from '../../content/files/heading.ts';
import { startersOf } from '../../content/mission/shipped.ts';
import type { Part } from '../../content/pack/mission-parts.ts';
import { Chance } from '../../dice/chance.ts';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { capitalised, slugOf } from '../../engine/base/names.ts';
import { invalid } from '../../engine/base/refusal.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import type { Difficulty } from '../../simulate/report.ts';
import { generatePlace } from '../places/generate-place.ts';
import { approachOf } from './approach.ts';
import { carried } from './carried.ts';
import { Draft, type Hand, SITE } from './draft.ts';
import { type Budget, fitForce } from './fit.ts';
import type { Muster, Troop } from './forces.ts';
import { type Briefing, type Company, DIFFICULTIES, type MissionOrder } from './order.ts';
import { ProvingGround } from './proving-ground.ts';
import { withReplyCards } from './replies.ts';
import { BRINGS_WARD, writeMeeting, writeReckoning, writeShowdown } from './scenes.ts';
import { SiteWriter } from './site.ts';
import { Stock } from './stock.ts';
import { WORK } from './work.ts';

export interface GeneratedMission {
  /** As a mission file holds it. */
  written: Fields;
  briefing: Briefing;
}

export interface Generating {
  /** Default: a new table. */
  company?: Company;
  /** What fitting the showdown may take. */
  budget?: Budget;
  /** From 0 to 1. Throw from it to stop the work. */
  onProgress?(done: number): void;
}

const SHOWDOWN: Budget = { fights: 108, commands: 8_000 };
const GARRISON: Budget = { fights: 0, commands: 0 };
/** Past this, fitting would take far longer than anybody would wait. */
const LARGEST_PARTY = 12;

function musterOf(stock: Stock, follower: 'guard' | 'soldier', count: Muster['count']): Muster {
  const sheetOf = ({ enemy }: Part<'troop'>): Fields => lookup(stock.library.enemies, enemy) ?? {};
  const troops = stock.all('troop').map((troop): Troop => {
    const { hp, maxHp = Infinity } = sheetOf(troop);
    return { ...troop, hp: Math.max(1, Number(hp ?? Math.min(stock.ruleset.defaultHp, Number(maxHp)))) };
  });
  const able = (role: Troop['roles'][number]): Troop[] => {
    const some = troops.filter(({ roles }) => roles.includes(role));
    return some.length > 0 ? some : invalid(`No troop among the mission parts can be a ${role}.`);
  };
  // A post has room for one of ordinary size.
  const followers = able(follower).filter((troop) => follower === 'soldier' || (sheetOf(troop).size ?? 1) === 1);
  if (followers.length === 0) invalid('No troop among the mission parts can be a guard: a guard must be of size 1.');
  return {
    leaders: follower === 'soldier' ? able('leader') : [],
    followers,
    count,
    frailest: Math.min(...able('guard').map(({ hp }) => hp)),
  };
}

/** The garrison is meant to be crept past, so all of it at once is a step gentler than the showdown. */
function gentler(difficulty: Difficulty): Difficulty {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1] ?? difficulty;
}

function wardOf(stock: Stock, { subject, face }: Part<'job'>, health: readonly number[]): Fields {
  const hp = Math.min(...health);
  const own = { name: capitalised(subject), face, notes: '', side: PARTY, auto: true, temper: 'flees', hp, maxHp: hp };
  return { ...lookup(stock.library.enemies, stock.civilian ?? ''), ...own };
}

function write(draft: Draft, { seed }: MissionOrder, difficulty: Difficulty): GeneratedMission {
  const { job, client, opponent } = draft.hand;
  const approach = approachOf(draft);
  writeMeeting(draft, approach.ways);
  approach.write();
  const site = new SiteWriter(draft);
  WORK[job.kind](site);
  site.finish();
  writeShowdown(draft);
  writeReckoning(draft);

  const { scenes, handouts, counters, rewards, triggers } = draft;
  const talks = Object.fromEntries(Object.entries(draft.talks).map(([id, talk]) => [id, withReplyCards(talk)]));
  const { work, showdown, extra } = draft.objectives;
  const objectives = { work, showdown, extra };
  const text = [`Your client is {client}, ${client.who}.`, job.reason, `{opponent} is ${opponent.who}.`].join('\n\n');
  const written = {
    kind: 'mission',
    version: FORMAT_VERSION,
    ruleset: draft.ruleset.id,
    id: `${slugOf(job.name)}-${Math.abs(seed)}`,
    name: job.name,
    description: `${work?.title}, for {client}.`,
    briefing: { text, notes: `Made from seed ${seed}. The showdown was fitted to be ${difficulty}.` },
    ...{ scenes, handouts, objectives, counters, rewards, triggers, talks },
  };
  const briefing: Briefing = {
    name: job.name,
    kind: job.kind,
    text,
    client: { name: capitalised(client.name), face: client.face },
    objectives: Object.values(objectives).flatMap((one) => one?.title ?? []),
    difficulty,
  };
  return draft.filled({ written, briefing });
}

export function generateMission(ruleset: Ruleset, order: MissionOrder, options: Generating = {}): GeneratedMission {
  const { seed, kind, difficulty = 'fair' } = order;
  const { budget = SHOWDOWN, onProgress = () => {} } = options;
  const table = options.company ?? { party: {}, houseRules: {}, packs: startersOf(ruleset) };
  const stock = new Stock(ruleset, table.packs, seed);
  const { library } = stock;
  const ready = startersOf(ruleset)[0]?.characters ?? {};
  const company = { ...table, party: Object.keys(table.party).length > 0 ? table.party : ready };
  const size = Object.keys(company.party).length;
  if (size < 1 || size > LARGEST_PARTY) invalid(`A mission is made for a party of 1 to ${LARGEST_PARTY}, not ${size}.`);

  const job = stock.deal('job', (one) => one.kind === (kind ?? one.kind));
  const ground = stock.deal('ground');
  const chance = new Chance(`${ruleset.id} ${job.kind} ${seed}`);
  const light = job.kind === 'defend' ? 'dusk' : 'night';
  const place = generatePlace(ruleset, { kind: chance.pick(job.places), seed: chance.seed, id: SITE, light });

  const yard = new ProvingGround(ruleset, library, company);
  const guards = musterOf(stock, 'guard', { least: 4, usual: 5, most: 7 });
  const garrison = fitForce(yard, guards, gentler(difficulty), GARRISON, `${chance.seed} garrison`);

  const ward = wardOf(stock, job, yard.health);
  const standing = BRINGS_WARD.includes(job.kind) ? { ...ward, at: ground.map?.entrance } : undefined;
  const field = new ProvingGround(ruleset, library, company, { ...ground, ward: standing });
  const soldiers = musterOf(stock, 'soldier', { least: 0, usual: chance.between(2, 4), most: 6 });
  const band = fitForce(field, soldiers, difficulty, budget, chance.seed, (done) => onProgress(0.2 + 0.8 * done));
  const places = field.deploy(band.force);

  const otherGrounds = stock.all('ground', (one) => one !== ground);
  const hand: Hand = {
    job,
    ground,
    place,
    client: stock.deal('client'),
    opponent: stock.deal('opponent'),
    encounter: stock.deal('encounter'),
    picket: stock.deal('picket'),
    outpost: chance.pick(otherGrounds.length > 0 ? otherGrounds : [ground]),
    complication: stock.deal('complication', ({ kinds }) => kinds?.includes(job.kind) ?? true),
    garrison: garrison.force,
    band: band.force.map((troop, index) => ({ ...troop, at: places[index] })),
    ward: standing ?? ward,
  };
  const { written, briefing } = write(new Draft(ruleset, stock, chance, hand), order, band.difficulty);
  return { written: { ...written, ...(options.company && carried(written, library, table.packs)) }, briefing };
}
