/** The only links that may open outside the app. */
export const isWebAddress = (href: string): boolean => /^(?:https?|mailto):/i.test(href);
