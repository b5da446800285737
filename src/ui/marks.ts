// A large part of which little changes is drawn once. What changes with most moves is then marked on it.

export interface Mark {
  text?: string;
  classes?: Record<string, boolean>;
  attributes?: Record<string, string>;
}

/** For each selector, a mark for each element that it finds, in order. They all lie in one part. */
export type Marks = Record<string, Mark[]>;

function mark(element: Element, { text, classes = {}, attributes = {} }: Mark): void {
  if (text !== undefined && element.textContent !== text) element.textContent = text;
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function applyMarks(root: HTMLElement, marks: Marks, selectors = Object.keys(marks)): void {
  for (const selector of selectors)
    root
      .querySelectorAll(selector)
      .forEach((element, place) => mark(element, marks[selector]?.[place] ?? {}));
}
