// What the table found wrong with a trigger or a talk, shown beside the part that it is about.
import { createContext, type ReactElement, useContext, useEffect, useRef } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import { titleOf } from '../../engine/base/names.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';

/** The refusal's faults, and the fields that were sent. */
export const FaultsContext = createContext<{ faults: FieldFault[]; sent: Fields } | undefined>(undefined);

interface FaultsAtProps {
  /** Dotted. */
  path: string;
  /** The labels of the fields directly under `path` that are shown here; `''` is the part itself. */
  labels: Record<string, string>;
}

export function FaultsAt({ path, labels }: FaultsAtProps): ReactElement | undefined {
  const found = useContext(FaultsContext);
  const own = useRef<HTMLParagraphElement>(null);
  const prefix = path ? `fields.${path}.` : 'fields.';
  const sentences = (found?.faults ?? []).flatMap((fault) => {
    const at = `${fault.path.join('.')}.`;
    const [key = ''] = at.slice(prefix.length).split('.');
    if (!at.startsWith(prefix) || !Object.hasOwn(labels, key)) return [];
    const value = fault.path.slice(1).reduce<unknown>((inner, step) => Object(inner)[step], found?.sent);
    if (value === undefined || value === null || `${value}` === '') return `${labels[key]}: fill this in.`;
    return `${labels[key]}: ${fault.message.replace(/"([^"]*)"/g, (_, id) => `“${titleOf(id)}”`)}`;
  });
  const text = [...new Set(sentences)].join(' ');
  useEffect(() => {
    if (text) own.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return text ? (
    <p ref={own} className="problem whole" role="alert">
      {text}
    </p>
  ) : undefined;
}

export function useHasFault(path: string): boolean {
  const { faults = [] } = useContext(FaultsContext) ?? {};
  return faults.some((fault) => fault.path.join('.').startsWith(`fields.${path}.`));
}
