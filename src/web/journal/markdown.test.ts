import { expect, test } from 'vitest';
import { htmlOf } from './markdown.ts';

test('Markdown is drawn, under the heading of its dialog', () => {
  expect(htmlOf('# Plan\n- **roof**')).toBe('<h3>Plan</h3>\n<ul>\n<li><strong>roof</strong></li>\n</ul>\n');
});

test('HTML stays text, and no picture is fetched', () => {
  expect(htmlOf('<b>bold</b> <img src=x>')).toBe('<p>&lt;b&gt;bold&lt;/b&gt; &lt;img src=x&gt;</p>\n');
  expect(htmlOf('![map](https://example.com/map.png)')).not.toContain('<img');
});

test('a link goes only to the web or to mail, in a tab of its own', () => {
  expect(htmlOf('[a](https://example.com)')).toContain('target="_blank" rel="noopener noreferrer"');
  for (const url of ['javascript:void(0)', 'data:text/html,x', '/t/other#token=x', '//example.com'])
    expect(htmlOf(`[a](${url})`)).not.toContain(`href="${url}`);
});
