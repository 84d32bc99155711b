import type { ReactElement } from 'react';
import { htmlOf } from './markdown.ts';

export function PageText({ text }: { text: string }): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `htmlOf` lets none of the writer's own HTML through
  return <div className="page-text" dir="auto" dangerouslySetInnerHTML={{ __html: htmlOf(text) }} />;
}
