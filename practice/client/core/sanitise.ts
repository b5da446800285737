import DOMPurify from "dompurify";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Foundry's `ALLOWED_HTML_TAGS`, less its custom elements and `iframe`. There is no `svg` among them. */
const TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em
  b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select
  option button datalist fieldset legend meter optgroup progress textarea output figure figcaption caption
  img video map area track picture source audio`);

const GLOBAL_ATTRIBUTES = words(
  "class id title style draggable tabindex dir hidden inert role lang autofocus",
);

/** The part of Foundry's `ALLOWED_HTML_ATTRIBUTES` that applies to one tag each. */
const TAG_ATTRIBUTES: Record<string, string[]> = {
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("open"),
  fieldset: words("disabled"),
  img: words("height src width sizes srcset alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: words("for"),
  li: words("value"),
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  option: words("disabled selected label value"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
  time: words("datetime"),
};

DOMPurify.addHook("uponSanitizeAttribute", (element, attribute) => {
  const { attrName } = attribute;
  const isGlobal = GLOBAL_ATTRIBUTES.includes(attrName) || /^(data|aria)-/.test(attrName);
  if (!isGlobal && !TAG_ATTRIBUTES[element.localName]?.includes(attrName)) attribute.keepAttr = false;
});

DOMPurify.setConfig({
  ALLOWED_TAGS: TAGS,
  ALLOWED_ATTR: [...GLOBAL_ATTRIBUTES, ...Object.values(TAG_ATTRIBUTES).flat()],
  // Foundry keeps `name="name"` and its like, which forms need.
  SANITIZE_DOM: false,
});

export function sanitise(html: string): string {
  return DOMPurify.sanitize(html);
}
