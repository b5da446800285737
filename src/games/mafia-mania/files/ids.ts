/** A card's id, made from its name if need be. */
export function idFrom(text: string): string {
  const parts = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:_[\p{L}\p{M}\p{N}]+)*/gu);
  return parts?.join("-") ?? text;
}
