import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { brawl } from '../../engine/testing/brawl.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { DISCORD_LENGTH, spanOf, transcribe } from './transcript.ts';

const transcriptOf = (...args: Parameters<typeof transcribe>) => finish(transcribe(...args));

function fought() {
  const table = new Scripted(brawl, { characters: { Aki: { might: 3 }, Guard: { side: 'foes', hp: 20, guard: 15 } } });
  const seat = table.player('Mio', 'Aki');
  table.do({ type: 'start-combat', order: ['Guard', 'Aki'] });
  table.do({ type: 'swing', actor: 'Guard', target: 'Aki', dice: { d20: [2] } });
  table.do({ type: 'end-turn' });
  table.do({ type: 'swing', actor: 'Aki', target: 'Guard', dice: { d20: [14], d6: [4] } });
  table.do({ type: 'end-turn' });
  return { table, seat };
}

function said(text, format, limit) {
  const table = new Scripted(brawl);
  table.do({ type: 'say', text });
  return transcriptOf(table.log(), table.view(), format, limit);
}

describe('a transcript', () => {
  it('spells out the last turn and the status, as the seat sees them', () => {
    const { table, seat } = fought();
    const [text] = transcriptOf(spanOf(table.log(seat), 'turn'), table.view(seat), 'bbcode');
    expect(text.split('\n').filter(Boolean)).toEqual([
      "[b]Aki's turn[/b]",
      '[b]Aki swings at Guard[/b]',
      'Aki, Swing: 1d20 [14] +3 Might = 17: a hit',
      'Aki, Damage: 1d6 [4] = 4',
      'Guard takes 4 damage.',
      '[b]Round 2[/b]',
      "[b]Guard's turn[/b]",
      '[b]Status in round 2, Guard to act[/b]',
      '[b]Guard:[/b] hurt',
      '[b]Aki:[/b] 10/10',
    ]);
  });

  it('takes a round from its heading', () => {
    const { table } = fought();
    expect(spanOf(table.log(), 'round')[0].lines.map(({ text }) => text)).toEqual(['Round 1', "Guard's turn"]);
  });

  it('lets nothing typed become a tag, a link or a mention', () => {
    const piece = fc.constantFrom(
      '[',
      ']',
      '/',
      'b',
      'url=',
      '(',
      ')',
      'https://',
      'www.',
      'evil',
      '.com',
      '@',
      'everyone',
      '<',
      '>',
      '1',
      '*',
      '\\',
      '\n',
      ' ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const typed = `x ${pieces.join('')}`;
        const bbcode = said(typed, 'bbcode')[0].replace(/^\[b\]GM:\[\/b\]/gm, '');
        const markdown = said(typed, 'markdown')[0].replace(/^\*\*GM:\*\*/gm, '');
        expect(bbcode).not.toMatch(/\[[/a-z*]|:\/\/|\w\.[a-z]{2}|@\w|<[\w/@]/);
        expect(markdown.replace(/\\./g, ' ')).not.toMatch(/[*<>]|\]\(|:\/\/|\w\.[a-z]{2}|@\w/);
      }),
      { seed: 6, numRuns: 400 },
    );
  });

  it('says who made a free roll', () => {
    const table = new Scripted(brawl);
    table.do({ type: 'roll', expression: '1d1 # Aki, Swing' }, table.player('Mio'));
    expect(transcriptOf(table.log(), table.view(), 'bbcode')[0]).toContain('[i]Mio rolls[/i] Aki, Swing: 1d1 [1] = 1');
  });

  it.each(['<', '<@', '🔥', '[', '*a.bc '])(
    'keeps every part within the length, however %s grows when escaped',
    (mark) => {
      const conditions = Array.from({ length: 20 }, (_, n) => `${n}${'<'.repeat(70)}`);
      const table = new Scripted(brawl, { characters: { a: { name: '<'.repeat(80), conditions } } });
      table.do({ type: 'say', text: mark.repeat(1_500) }, table.player('<'.repeat(80)));
      const parts = transcriptOf(table.log(), table.view(), 'markdown', DISCORD_LENGTH);
      expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(DISCORD_LENGTH);
      expect(parts.join('')).not.toMatch(/\p{Cs}/u);
      expect(parts.join('').split([...mark].at(0)).length).toBeGreaterThan(1_500);
      expect(parts.join('')).toContain('19\\<');
    },
  );

  it("is cut to Discord's length with nothing lost", () => {
    const parts = said(`${'*'.repeat(3_000)} ${'word '.repeat(1_000)}`, 'markdown', DISCORD_LENGTH);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(DISCORD_LENGTH);
    expect([parts.join('').match(/\\\*/g).length, parts.join('').match(/word/g).length]).toEqual([3_000, 1_000]);
  });
});
