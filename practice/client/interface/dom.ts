type Attributes = Record<string, string | boolean>;

/** Builds an element. Text children are never parsed as HTML, and `false` leaves an attribute or child out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const built = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) built.setAttribute(name, value === true ? "" : value);
  }
  built.append(...children.filter((child) => child !== false));
  return built;
}

export function button(
  label: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const built = element("button", { type: "button", ...attributes }, label);
  built.addEventListener("click", onClick);
  return built;
}

export function deleteButton(name: string, onClick: () => unknown): HTMLButtonElement {
  return button("", onClick, {
    class: "practice-cross",
    "aria-label": `Delete ${name}`,
    title: "Delete",
  });
}
