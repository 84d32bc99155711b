// Automatic parties play each shipped mission that has triggers, with no GM. SEEDS narrows it.
import { missionsOf } from '../src/content/mission/shipped.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { type Played, playMission } from '../src/simulate/testing/party/play-mission.ts';
import { median } from './measure.ts';

const SEEDS = Number(process.env.SEEDS ?? 40);

console.log(`\nAutomatic parties, ${SEEDS} seeds a mission:\n`);
console.log('| Mission | Won | Lost | Stuck | Median commands | Median CPU seconds |\n|---|--:|--:|--:|--:|--:|');
for (const ruleset of rulesets) {
  for (const mission of missionsOf(ruleset)) {
    if (!mission.setup.some(({ type }) => type === 'put-trigger')) continue;
    const plays = Array.from({ length: SEEDS }, (_, seed) => {
      const began = process.cpuUsage();
      const { outcome, commands, why, scene } = playMission(ruleset, mission, { seed });
      if (outcome === 'stuck') console.error(`${mission.name}, seed ${seed}, in ${scene}: ${why}`);
      return { outcome, commands, seconds: process.cpuUsage(began).user / 1e6 };
    });
    const share = (outcome: Played['outcome']): string =>
      `${Math.round((100 * plays.filter((one) => one.outcome === outcome).length) / SEEDS)}%`;
    const cost = [
      median(plays.map(({ commands }) => commands)),
      median(plays.map(({ seconds }) => seconds)).toFixed(2),
    ];
    console.log(`| ${[mission.name, share('won'), share('lost'), share('stuck'), ...cost].join(' | ')} |`);
  }
}
