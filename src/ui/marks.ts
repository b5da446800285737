// A large part of which little changes is drawn once. What changes with most moves is then marked on it.

export interface Mark {
  text?: string;
  classes?: Record<string, boolean>;
  attributes?: Record<string, string>;
}

/** For each selector, a mark for each element that it finds, in order. */
export type Marks = Record<string, Mark[]>;

function mark(element: Element, { text, classes = {}, attributes = {} }: Mark): void {
  if (text !== undefined && element.textContent !== text) element.textContent = text;
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function applyMarks(frame: HTMLElement, marks: Marks): void {
  for (const [selector, list] of Object.entries(marks))
    frame.querySelectorAll(selector).forEach((element, place) => mark(element, list[place] ?? {}));
}
