/** How a tool with default options uses its schemas. */
export const use = {
  owner: 'tool "t"',
  portable: false,
  depth: 128,
  maxElements: undefined,
  mask: (error) => error,
  judged: () => false,
};
