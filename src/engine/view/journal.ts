// The journal and the campaign's memory, as one seat may read them. They are asked for, and are no part of a view:
// the GM can look through a player's view, and a link that the GM has granted shares one with the seat's others.

import { inIdOrder } from '../base/order.ts';
import { type PageReader, pagesFor } from '../campaign/pages.ts';
import { hasLearnt } from '../campaign/witnesses.ts';
import { type Viewer, viewerOf } from '../perception/viewer.ts';
import type { Looks } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import type { Chapter, Page, Person, Recognition } from '../state/schemas/campaign.ts';

/** Only the page that was asked for has its `text`. */
export interface PageView extends Pick<Page, 'title' | 'by' | 'revealed' | 'edition' | 'at'> {
  id: string;
  mine: boolean;
  text?: string;
}

export interface PersonView extends Looks, Pick<Person, 'place' | 'dead' | 'posedAs' | 'mission'> {
  /** For the GM: who is under the disguise. */
  really?: string;
}

export interface Journal {
  pages: PageView[];
  /** The last met comes first. `mission` is the last in which they were seen. */
  people: PersonView[];
  recognitions: (Pick<Recognition, 'observer' | 'hero' | 'how' | 'opinion'> & { secret: boolean })[];
  /** In the order of arriving. `mission` is an index into `missions`, or one past them for the present one. */
  places: { name: string; description: string; mission: number }[];
  missions: Omit<Chapter, 'order'>[];
}

/** By a key that does not depend on the order in which records happen to be held. */
function sorted<Value extends { order: number }>(all: ReadonlyMap<string, Value>): Value[] {
  return inIdOrder(all)
    .map(([, one]) => one)
    .sort((a, b) => a.order - b.order);
}

/** Several sides can have learnt the same. */
function once<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function peopleKnownTo(records: Records, viewer: Viewer): PersonView[] {
  const met = sorted(records.all('person')).filter((person) => hasLearnt(viewer, person));
  return once(met, ({ looks }) => looks.name)
    .reverse()
    .map(({ looks, place, dead, posedAs, mission, really }) => ({
      ...looks,
      place,
      dead,
      posedAs,
      mission,
      really: viewer.gm ? really : undefined,
    }));
}

export function journalOf(records: Records, reader: PageReader, opened?: string): Journal {
  const viewer = viewerOf(records, reader.seat);
  const visits = sorted(records.all('visit')).filter((visit) => hasLearnt(viewer, visit));
  return {
    pages: pagesFor(records, reader).map(([id, { title, text, author, by, revealed, alias, edition, at }]) => ({
      ...{ id, title, revealed, edition, at },
      by: records.get('seat', author)?.name ?? by,
      mine: author === reader.seat,
      text: opened !== undefined && (id === opened || alias === opened) ? text : undefined,
    })),
    people: peopleKnownTo(records, viewer),
    recognitions: inIdOrder(records.all('recognition'))
      .filter(([, one]) => hasLearnt(viewer, one))
      .map(([, { observer, hero, how, opinion, side }]) => ({ observer, hero, how, opinion, secret: !side })),
    places: once(
      visits.map(({ name, description, mission }) => ({ name, description, mission })),
      ({ name, mission }) => `${mission}/${name}`,
    ),
    missions: sorted(records.all('chapter')).map(({ title, ending, objectives }) => ({
      title,
      ending,
      objectives: objectives.flatMap(({ to, ...one }) => (viewer.gm || !to || to.includes(reader.seat) ? one : [])),
    })),
  };
}
