import * as v from "valibot";

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Validates the argument of a public function, and throws an error that names the faulty field. */
export function readInput<Schema extends v.GenericSchema>(
  label: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new TypeError([label, v.getDotPath(issue), issue.message].filter(Boolean).join(": "));
}

export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}
