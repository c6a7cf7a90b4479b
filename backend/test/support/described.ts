import Ajv from 'ajv/dist/2020';

const ajv = new Ajv({ strict: false });
const descriptions = new Map<string, Promise<string>>();
const validators = new Map<string, ReturnType<typeof ajv.compile>>();

/** Fails unless a REST answer is what the server's own OpenAPI description promises for that route and status. */
export async function holdToDescription(origin: string, method: string, url: string, status: number, body: unknown) {
  if (!descriptions.has(origin))
    descriptions.set(
      origin,
      fetch(`${origin}/api/openapi.json`).then((answer) => answer.text()),
    );
  const { paths, components } = JSON.parse(await descriptions.get(origin)!);

  const called = url.split('?')[0]!;
  const template = Object.keys(paths).find(
    (each) => paths[each][method.toLowerCase()] && new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}$`).test(called),
  );
  const key = status < 400 ? `${method} ${template} ${status}` : 'failure';
  if (!validators.has(key)) {
    const promised =
      template && paths[template][method.toLowerCase()].responses[status]?.content['application/json']?.schema;
    const schema = status < 400 ? promised : components.schemas.Failure;
    if (!schema) throw new Error(`The OpenAPI description has no JSON answer ${status} for ${method} ${called}`);
    validators.set(key, ajv.compile(schema));
  }
  const validate = validators.get(key)!;
  if (!validate(body))
    throw new Error(`${method} ${called} breaks its description: ${ajv.errorsText(validate.errors)}`);
}
