// B-3: the starter pack's advancement, for tables whose copy of it is older than that is.
export const shelves = {
  advancement: {
    hardier: { name: 'Hardier', add: { maxHp: 3 }, plus: 'abilities.con' },
    chakra: { name: 'Deeper chakra', add: { maxChakra: 2 } },
    guard: { name: 'A better guard', from: 4, every: 4, add: { ac: 1 } },
    proficiency: { name: 'Surer hands', from: 5, every: 4, add: { proficiency: 1 } },
    chunin: { name: 'Chunin', from: 3, until: 3, rank: 'chunin' },
    jonin: { name: 'Jonin', from: 7, until: 7, rank: 'jonin', add: { techniqueBonus: 1 } },
    kage: { name: 'Kage', from: 11, until: 11, rank: 'kage', add: { techniqueBonus: 1 } },
    technique: { name: 'A new technique', every: 2, learn: 'techniques' },
    ability: { name: 'An ability to raise', from: 3, every: 2, raise: ['abilities'], most: 5 },
    practice: { name: 'A skill to practise', raise: ['skills'], most: 5 },
  },
};
