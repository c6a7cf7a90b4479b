type Json = ReturnType<typeof JSON.parse>;

const optionsOf = (schema: Json): Json[] => schema.anyOf?.flatMap(optionsOf) ?? [schema];

/**
 * Where values that fit `given` may not fit `taken`. For a request, the old description gives and the new one takes; for
 * an answer it is the other way round, and new fields and enum values are allowed.
 */
function misfits(given: Json, taken: Json, at: string, isRequest: boolean): string[] {
  return optionsOf(given).flatMap((option) => {
    const tries = optionsOf(taken).map((other) => misfitsOfOne(option, other, at, isRequest));
    return tries.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}

function misfitsOfOne(given: Json, taken: Json, at: string, isRequest: boolean): string[] {
  if (given.type !== taken.type) return [`${at} changed type`];
  if (given.type === 'array') return misfits(given.items, taken.items, `${at}[]`, isRequest);
  const isNarrower =
    (taken.enum && !(given.enum ?? [undefined]).every((value: string) => taken.enum.includes(value))) ||
    taken.minimum > (given.minimum ?? -Infinity) ||
    taken.maximum < (given.maximum ?? Infinity);
  if (isRequest && isNarrower) return [`${at} takes fewer values`];

  const old = isRequest ? given : taken;
  const fields = Object.keys(old.properties ?? {}).flatMap((name) =>
    given.properties?.[name] && taken.properties?.[name]
      ? misfits(given.properties[name], taken.properties[name], `${at}.${name}`, isRequest)
      : [`${at}.${name} is gone`],
  );
  const unsure = (taken.required ?? []).filter((name: string) => !given.required?.includes(name));
  return [...fields, ...unsure.map((name: string) => `${at}.${name} may be missing`)];
}

function contentChanges(old: Json, now: Json, at: string, isRequest: boolean): string[] {
  return Object.entries<Json>(old?.content ?? {}).flatMap(([type, { schema }]) => {
    const current = now?.content?.[type];
    if (!current) return [`${at} is no longer ${type}`];
    if (!schema) return [];
    return isRequest ? misfits(schema, current.schema, at, true) : misfits(current.schema, schema, at, false);
  });
}

/** What a program written against the `old` OpenAPI description could trip over in the one of `now`. */
export function breakingRestChanges(old: Json, now: Json): string[] {
  const changes = misfits(now.components.schemas.Failure, old.components.schemas.Failure, 'Failure', false);
  for (const [path, methods] of Object.entries<Json>(old.paths)) {
    for (const [method, before] of Object.entries<Json>(methods)) {
      const at = `${method} ${path}`;
      const after = now.paths[path]?.[method];
      if (!after) {
        changes.push(`${at} is gone`);
        continue;
      }
      if (before.security && !after.security) changes.push(`${at} now needs a token`);
      for (const { name, schema } of before.parameters) {
        const kept = after.parameters.find((parameter: Json) => parameter.name === name);
        changes.push(...(kept ? misfits(schema, kept.schema, `${at} ${name}`, true) : [`${at} ${name} is gone`]));
      }
      changes.push(...contentChanges(before.requestBody, after.requestBody, `${at} body`, true));
      for (const status of Object.keys(before.responses)) {
        changes.push(...contentChanges(before.responses[status], after.responses[status], `${at} ${status}`, false));
      }
    }
  }
  return changes;
}
