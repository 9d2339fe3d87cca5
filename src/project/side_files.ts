// In a component's own folder a file may be named by its kind alone. Elsewhere that may be a route.
export const BARE_TEST = /(?:^|\/)[A-Z]\w*\/(?:test|spec)\.[jt]sx?$/;
export const BARE_STORY = /(?:^|\/)[A-Z]\w*\/stor(?:y|ies)\.[jt]sx?$/;
