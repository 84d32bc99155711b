import MarkdownIt from 'markdown-it';

/** A picture would tell its host who is reading, so it stays a link. */
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable('image');

markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);

markdown.core.ruler.push('in-a-dialog', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The dialog's title is the second level.
    if (token.type.startsWith('heading_')) token.tag = `h${Math.min(Number(token.tag.slice(1)) + 2, 6)}`;
    if (token.type !== 'link_open') continue;
    token.attrSet('target', '_blank');
    token.attrSet('rel', 'noopener noreferrer');
  }
});

/** HTML that is safe to show: any in the text stays text. */
export function htmlOf(text: string): string {
  return markdown.render(text);
}
