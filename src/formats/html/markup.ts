/** HTML that is safe as it stands. Only `markup` makes it, so text cannot become markup by mistake. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | undefined | readonly Content[];

function written(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(written).join('');
  return String(content)
    .replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n\r]/gu, '\ufffd');
}

/**
 * A template whose values are escaped, as in markup`<p title="${name}">${text}</p>`. Quote each attribute. It is not
 * named `html`, which Prettier would lay out afresh, adding spaces where they show.
 */
export function markup(fixed: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(fixed.map((part, index) => part + written(values[index])).join(''));
}

/** One of our sentences, with what stands between backticks set as code. */
export const sentence = (text: string): Content =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? markup`<code>${part}</code>` : part));
