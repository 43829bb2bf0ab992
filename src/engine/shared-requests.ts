/**
 * Within a task, equal items of a request's lists (its messages, its tools) become one object, so that a trace
 * grows with the conversation and not with its square.
 */
export function sharingRequests(): <Request extends object>(request: Request) => Request {
  const known = new Map<string, unknown>();

  function shared(value: unknown): unknown {
    const text = JSON.stringify(value);
    if (!known.has(text)) known.set(text, value);
    return known.get(text);
  }

  return (request) => {
    const lists = Object.entries(request).filter(([, field]) => Array.isArray(field));
    return { ...request, ...Object.fromEntries(lists.map(([name, items]) => [name, items.map(shared)])) };
  };
}
