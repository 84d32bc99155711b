// What only the GM does and knows.
import type { TablePanel } from '../../engine/kit.ts';
import type { Table } from './game.ts';
import { dcsInWords, hidingDcs } from './hiding.ts';
import { springOffer } from './tool-offers.ts';
import { setTraps } from './traps.ts';

export function tablePanel(table: Table): TablePanel {
  const lines = table.present().flatMap((ninja) => {
    const dcs = hidingDcs(ninja);
    return dcs ? [`${ninja.name}: ${dcsInWords(table, dcs)}`] : [];
  });
  return {
    offers: setTraps(table).map((trap) => ({ ...springOffer(trap), group: 'Traps' })),
    notes: lines.length ? [{ title: 'Hidden', lines }] : [],
  };
}
