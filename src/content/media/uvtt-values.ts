// The values in a Universal VTT file, as exporters and converters really write them. Undefined is one that is no use.
import { isFields } from '../../engine/base/json.ts';

export type Point = [x: number, y: number];

const FURTHEST = 1e6;
const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** Converters written in R put every value in a list of one. */
export function unboxed(value: unknown): unknown {
  return Array.isArray(value) && value.length === 1 ? value[0] : value;
}

export function fieldOf(parent: unknown, key: string): unknown {
  const fields = unboxed(parent);
  return isFields(fields) ? (fields[key] ?? undefined) : undefined;
}

export function numberOf(written: unknown): number | undefined {
  const value = unboxed(written);
  if (typeof value === 'string') return DECIMAL.test(value) ? Number(value) : undefined;
  return typeof value === 'number' ? value : undefined;
}

/** `{ x, y }`, or `[x, y]`. */
export function pairOf(value: unknown): Point | undefined {
  const isList = Array.isArray(value) && value.length === 2;
  const x = numberOf(isList ? value[0] : fieldOf(value, 'x'));
  const y = numberOf(isList ? value[1] : fieldOf(value, 'y'));
  return x === undefined || y === undefined ? undefined : [x, y];
}

export function pointOf(value: unknown): Point | undefined {
  const pair = pairOf(value);
  return pair?.every((coordinate) => Math.abs(coordinate) <= FURTHEST) ? pair : undefined;
}

export function flagOf(written: unknown): boolean | undefined {
  const value = unboxed(written);
  return typeof value === 'object' ? undefined : FLAGS.get(String(value).trim().toLowerCase());
}

/** Some converters write a list of one as that one, and an empty list as `{}` or `""`. */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const isEmpty = value === undefined || value === '' || (isFields(value) && Object.keys(value).length === 0);
  return isEmpty ? [] : [value];
}
