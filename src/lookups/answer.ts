/** What a view gives back. The CLI and the MCP server only choose how to send it. */
export interface Answer {
  text: string;
  /** The names in the answer, best first. */
  results: string[];
  /** A search had a strong match, or every name was found. */
  answered: boolean;
}

/** A view that also has a form for scripts. `data` is never shortened. */
export interface DataAnswer<Data = unknown> extends Answer {
  data: Data;
}

/** A question about examples, tokens or guides. */
export interface TopicQuery {
  /** A name, or words to search for. Empty asks what there is. */
  query: string;
  /** No length limit. */
  all?: boolean;
}
