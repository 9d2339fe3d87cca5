/** The name in an opening tag. A type's arguments follow its name with no space. */
const TAG = /(?<=(?<![\w$.)\]])<)[A-Za-z][\w$-]*(?:\.[\w$]+)*(?=[\s/>])/g;

/** The tags in a file's text, found without parsing it. */
export const tagNamesIn = (text: string): string[] => text.match(TAG) ?? [];
