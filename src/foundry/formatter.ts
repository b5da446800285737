const MADE = new Map<string, unknown>();

/** One of `Intl`'s formatters in the user's language. Each is kept, as it is slow to make and quick to use. */
export function formatter<Made, Options>(
  Kind: new (language: string, options?: Options) => Made,
  options?: NoInfer<Options>,
  language: string = game.i18n.lang,
): Made {
  const key = JSON.stringify([Kind.name, language, options]);
  if (!MADE.has(key)) MADE.set(key, new Kind(language, options));
  return MADE.get(key) as Made;
}
