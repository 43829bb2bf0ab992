/** "a, b and c" */
export const inWords = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
