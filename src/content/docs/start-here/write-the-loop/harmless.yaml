"return resp.content or ''  =>  return resp.content": An answer with no text fails its task either way.
