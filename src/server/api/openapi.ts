/** Generates the OpenAPI 3.1 document from the table of routes. */
import { toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { Failure, type FailureCode, Secret } from '../../protocol/schemas.js';
import { FAILURES } from './failures.js';
import type { ApiRoute } from './route.js';

function schemaOf(schema: v.GenericSchema): ReturnType<typeof toJsonSchema> {
  // JSON Schema has no form for a check written as a function, such as that a range is in order.
  const { $schema: _, ...described } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    ignoreActions: ['check'],
  });
  return described;
}

const contentOf = (schema: object): object => ({ 'application/json': { schema } });

function parametersOf(route: ApiRoute, place: 'path' | 'query'): object[] {
  const { properties = {}, required = [] } = route[place] ? schemaOf(route[place]) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function failuresOf(route: ApiRoute): object {
  const codes: FailureCode[] = [...(route.failures ?? []), 'too-many', 'unavailable'];
  if (route.path || route.query || route.body) codes.push('malformed');
  if (route.body) codes.push('too-large');
  if (route.secret === 'required') codes.push('unknown-secret');
  const responses: Record<number, { description: string; content: object }> = {};
  for (const code of codes) {
    const [status, message] = FAILURES[code];
    responses[status] ??= { description: '', content: contentOf({ $ref: '#/components/schemas/Failure' }) };
    responses[status].description += `- \`${code}\`: ${message}\n`;
  }
  return responses;
}

/** An empty requirement makes authentication optional. */
const SECURITY = { required: [{ secret: [] }], optional: [{ secret: [] }, {}] };

function operationOf(route: ApiRoute): object {
  return {
    summary: route.summary,
    security: route.secret ? SECURITY[route.secret] : [],
    parameters: [...parametersOf(route, 'path'), ...parametersOf(route, 'query')],
    requestBody: route.body && { required: true, content: contentOf(schemaOf(route.body)) },
    responses: {
      200: { description: 'Done', content: contentOf(schemaOf(route.answer)) },
      ...failuresOf(route),
    },
  };
}

export function describeApi(routes: readonly ApiRoute[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.pattern.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  const description = `Made at random by the device, to match ${schemaOf(Secret).pattern}`;
  return {
    openapi: '3.1.0',
    info: { title: "Demine's hall of fame", version: '1' },
    // Relative to this document, so that it holds under any sub-path.
    servers: [{ url: '.' }],
    paths,
    components: {
      schemas: { Failure: schemaOf(Failure) },
      securitySchemes: { secret: { type: 'http', scheme: 'bearer', description } },
    },
  };
}
