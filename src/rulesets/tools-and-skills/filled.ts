// B-3: the starter pack's advancement, for tables whose copy of it is older than that is.
export const shelves = {
  advancement: {
    start: { name: 'A sound body', from: 1, until: 1, add: { maxHp: 12 } },
    hardier: { name: 'Hardier', from: 1, add: { maxHp: 1 }, plus: 'stats.con' },
    chakra: { name: 'Deeper chakra', add: { maxCp: 2 } },
    jutsu: { name: 'A new jutsu', every: 2, learn: 'jutsu' },
    stat: { name: 'A stat to raise', from: 3, every: 4, raise: ['stats'], most: 8 },
    practice: { name: 'Skills to practise', raise: ['skills'], picks: 2, most: 2, overLevel: true },
  },
};
