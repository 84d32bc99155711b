// B-2, B-3: the starter pack's prices and advancement, for tables whose copy of it is older than they are.
export const shelves = {
  advancement: {
    practice: { name: 'Skills to practise', raise: ['skills'], picks: 4, most: 3, overLevel: true },
    jutsu: { name: 'A new jutsu', every: 2, learn: 'jutsu', most: 0, overLevel: true },
    ability: { name: 'An ability to raise', from: 4, every: 4, raise: ['abilities'] },
  },
  prices: {
    'field-dressing': { price: 20, bundle: 2 },
    'bitter-tea': { price: 20 },
    'smelling-salts': { price: 16, bundle: 2 },
    'lock-picks': { price: 40 },
    'climbing-claws': { price: 40 },
    'felt-soles': { price: 50 },
    'paint-box': { price: 50 },
    'mail-shirt': { price: 240 },
    kunai: { price: 10 },
    shuriken: { price: 16 },
    'short-blade': { price: 30 },
    'iron-staff': { price: 30 },
    'iron-fan': { price: 40 },
    spear: { price: 30 },
    'short-bow': { price: 80 },
    blowpipe: { price: 60 },
    'long-sword': { price: 140 },
    glaive: { price: 220 },
  },
};
