/** Apart from the requests' schemas, so that the preload script stays small. */
export const ENGINE_PORT = 'footnote:engine-port';
export const REQUEST = 'footnote:request';
export const DROP = 'footnote:drop';
export const COMMAND = 'footnote:command';
/** After the page's address, this makes it the small window. */
export const QUICK_PAGE = '#quick';
