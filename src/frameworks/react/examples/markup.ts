/** JSX that is ready to print. A string is text, or an expression with its braces. */
export interface Markup {
  tag: string;
  attributes: string[];
  children: (Markup | string)[];
}

const LINE_LENGTH = 90;

export const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

const fits = (text: string): boolean => text.length <= LINE_LENGTH && !text.includes("\n");

export function printMarkup(markup: Markup | string): string {
  if (typeof markup === "string") return markup;
  const { tag, attributes } = markup;
  const children = markup.children.map(printMarkup);
  const inline = [tag, ...attributes].join(" ");
  const opening = fits(inline) ? inline : `${tag}\n${indented(attributes.join("\n"))}\n`;
  if (children.length === 0) return `<${opening}${fits(inline) ? " " : ""}/>`;
  const short = `<${opening}>${children.join(" ")}</${tag}>`;
  const isText = markup.children.every((child) => typeof child === "string");
  return isText && fits(short)
    ? short
    : `<${opening}>\n${indented(children.join("\n"))}\n</${tag}>`;
}
