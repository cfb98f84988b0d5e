import './Markdown.css';

import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives';
import { useLayoutEffect, useRef } from 'react';

import { common } from '../core/messages';

const WORD_JOINER = '\u2060';

/** The host's renderer, which keeps HTML as text. Here it also loads no image and links only to http(s). */
export function Markdown({ text }: { text: string }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelectorAll('a[href^="mailto:" i]').forEach((link) => link.removeAttribute('href'));
  }, [text]);
  const labels = {
    code: { copyLabel: common('copy'), copiedLabel: common('copied') },
    footnotes: common('footnotes'),
  };
  return (
    <div className="gw-markdown" ref={root}>
      <MarkdownText text={imagesAsLinks(text)} labels={labels} />
    </div>
  );
}

/**
 * Fetching an image would tell its server that the note was read, and whatever its address spells out.
 * An image needs `![` and an address after `](` or `]:`; text with no address, such as `vec![1]`, is left alone.
 */
function imagesAsLinks(text: string): string {
  return /\][(:]/.test(text) ? text.replaceAll('![', `!${WORD_JOINER}[`) : text;
}
