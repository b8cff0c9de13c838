// Finding and making elements, and the events by which the modules talk.

export const byId = (id) => document.getElementById(id);
export const table = byId("table");

export const emit = (name, detail) => table.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
export const on = (name, listener) => table.addEventListener(`table:${name}`, (event) => listener(event.detail));

export function onClick(selector, listener) {
  table.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element && element !== table) listener(element, event);
  });
}

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function draw(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(make("span", {}, `${text} `));
  if (announcer.childElementCount > 5) announcer.firstChild.remove();
}

// Keeps a right-to-left name from reordering the words round it.
export const isolated = (name) => (/[\u0590-\uffff]/.test(name) ? `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069` : name);
