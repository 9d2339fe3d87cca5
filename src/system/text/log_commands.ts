// GitHub Actions obeys a line that starts with `::`, and `##[name]` anywhere in one. Azure
// Pipelines obeys `##vso[name]`, and TeamCity `##teamcity[name]`.

/** Text in which a CI log finds no command. A line that started with `::` is still a path. */
export const withoutLogCommands = (text: string): string =>
  text.replace(/^([^\S\n]*)::/gm, "$1./::").replace(/##(?=(?:vso|teamcity)?\[)/g, "## ");

/** The same for JSON, whose value stays as it is. */
export const jsonWithoutLogCommands = (json: string): string =>
  json.replace(/##(?=(?:vso|teamcity)?\[)/g, "#\\u0023");
