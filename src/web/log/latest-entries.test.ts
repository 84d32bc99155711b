import { expect, test } from 'vitest';
import { harmsIn, latestOf } from './latest-entries.ts';

const entry = (...lines) => ({ lines });
const told = (entries) => entries.map(({ lines }) => lines.map(({ text }) => text).join());

test('turns that pass do not push the last blow out of sight', () => {
  const turns = Array(5).fill(entry({ text: 'next', kind: 'turn' }));
  expect(told(latestOf([entry({ text: 'miss' }), entry({ text: 'hit' }), ...turns]))).toEqual(['hit', 'miss']);
});

test('a description that is on the screen is not told twice', () => {
  const arrival = [entry({ text: 'Hall', kind: 'title' }, { text: 'Dusty.' }), entry({ text: 'hello' })];
  expect(told(latestOf(arrival, 'Dusty.'))).toEqual(['hello']);
  expect(told(latestOf(arrival))).toEqual(['hello', 'Hall,Dusty.']);
});

test('a card that ends in a new scene begins with it', () => {
  const walk = { text: 'Aki moves.' };
  const hall = [
    { text: 'Hall', kind: 'title' },
    { text: 'Dusty.', kind: 'story' },
  ];
  expect(told(latestOf([entry(walk, ...hall)]))).toEqual(['Hall,Dusty.']);
  expect(told(latestOf([entry(walk, { text: 'Down.', kind: 'story' }, ...hall)]))).toEqual(['Down.,Hall,Dusty.']);
});

test('damage is added up for each character', () => {
  const shows = [
    { character: 'a', hp: -3 },
    { character: 'b', hp: 0 },
    { character: 'c', path: [] },
    { character: 'a', hp: -4 },
  ];
  expect(harmsIn(shows.map((show) => ({ show })))).toEqual([
    ['a', -7],
    ['b', 0],
  ]);
});

test('what was undone, and who sat down, make way for the game', () => {
  const entries = [
    entry({ text: 'hit' }),
    { ...entry({ text: 'miss' }), undone: true },
    { ...entry({ text: 'Undone: miss' }), kind: 'notice', undoes: 'miss' },
    { ...entry({ text: 'Ben sits down.' }), kind: 'notice' },
  ];
  expect(told(latestOf(entries))).toEqual(['Undone: miss', 'hit']);
});

test('an action that is cancelled while it waits says so', () => {
  const cancelled = { ...entry({ text: 'swing' }, { text: 'Cancelled.' }), undone: true };
  expect(told(latestOf([entry({ text: 'hit' }), cancelled]))).toEqual(['Cancelled.', 'hit']);
});

test('a choice in a talk begins with its roll', () => {
  const roll = { text: '8: a failure', roll: { who: 'Aki', success: false } };
  const choice = entry({ text: 'Aki: Let us in.', kind: 'title' }, roll, { text: 'No.', kind: 'story' });
  expect(told(latestOf([choice]))).toEqual(['8: a failure,No.']);
});

test('what came of a walk is told without the walk and the patrols', () => {
  const walks = ['Aki moves.', 'Gon patrols.'].map((text) => ({ text, routine: true }));
  expect(told(latestOf([entry(...walks), entry(...walks, { text: 'Gon is suspicious.' })]))).toEqual([
    'Gon is suspicious.',
    'Aki moves.,Gon patrols.',
  ]);
});

test('where cards tell the story, only what came with it is told', () => {
  const hall = [
    { text: 'Hall', kind: 'title' },
    { text: 'Dusty.', kind: 'story' },
  ];
  const entries = [entry({ text: 'Gon bleeds.' }, ...hall), entry(...hall, { text: 'Objective done.' })];
  expect(told(latestOf(entries, undefined, true))).toEqual(['Objective done.', 'Hall']);
});
