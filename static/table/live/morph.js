// Updates elements in place, so that a push keeps focus, typing, scroll and open folds.

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const usersOwn = (name) => name === "open" && old.localName === "details";
  // The user's tick stands, unless the server's own has changed.
  if (old.localName === "input" && old.defaultChecked !== fresh.defaultChecked) old.checked = fresh.defaultChecked;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !usersOwn(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !usersOwn(name)) old.setAttribute(name, value);
  }
  if (old.localName === "select") morphOptions(old, fresh);
  else if (!old.hasAttribute("data-own")) morphChildren(old, fresh);
}

export function renew(pane, fresh) {
  const hadFocus = pane.contains(document.activeElement);
  morphChildren(pane, fresh);
  if (hadFocus && !pane.contains(document.activeElement)) pane.focus({ preventScroll: true });
}

function morphChildren(old, fresh) {
  const children = [...fresh.childNodes];
  const wanted = new Set(children.map(identity));
  const waiting = new Map();
  for (const child of [...old.childNodes]) {
    const key = identity(child);
    if (!wanted.has(key)) child.remove();
    else if (waiting.has(key)) waiting.get(key).push(child);
    else waiting.set(key, [child]);
  }
  const pairs = children.map((child) => [waiting.get(identity(child))?.shift(), child]);
  for (const unused of [...waiting.values()].flat()) unused.remove();

  // Moving an element drops its focus, so everything else moves around the one that has it.
  const focused = pairs.findIndex(([kept]) => kept?.contains(document.activeElement));
  let previous = null;
  pairs.forEach(([kept, child], place) => {
    const node = kept ?? child;
    const spot = previous ? previous.nextSibling : old.firstChild;
    if (node !== spot && place !== focused) old.insertBefore(node, spot);
    if (kept) morph(kept, child);
    previous = node;
  });
}

// A form's `id` property would be shadowed by a field of that name.
function identity(node) {
  return `${node.nodeName} ${node.getAttribute?.("id") ?? node.getAttribute?.("name") ?? ""}`;
}

// The user's choice stands, unless the server's own has changed or that option is gone.
function morphOptions(old, fresh) {
  const servers = (select) => select.querySelector("[selected]")?.value;
  const value = servers(old) === servers(fresh) ? old.value : servers(fresh);
  morphChildren(old, fresh);
  old.value = value;
  if (old.selectedIndex < 0) old.selectedIndex = 0;
}
