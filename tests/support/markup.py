"""Just enough of a browser's reading of HTML: elements, their text, and what a form would submit."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_VOID = {"br", "hr", "img", "input", "link", "meta"}


@dataclass(eq=False)
class Element:
    tag: str
    attrs: dict
    children: list = field(default_factory=list, repr=False)

    def __getitem__(self, name):
        return self.attrs[name]

    def all(self, *tags, having=None):
        """The elements inside it, perhaps only those with certain tags or with an attribute."""
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if (not tags or child.tag in tags) and (not having or having in child.attrs):
                    found.append(child)
                found += child.all(*tags, having=having)
        return found

    def with_id(self, start):
        return [each for each in self.all(having="id") if each["id"].startswith(start)]

    @property
    def text(self):
        return " ".join("".join(self._strings()).split())

    def _strings(self):
        for child in self.children:
            yield from [child] if isinstance(child, str) else child._strings()


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attrs):
        self.handle_startendtag(tag, attrs)
        if tag not in _VOID:
            self.open.append(self.open[-1].children[-1])

    def handle_startendtag(self, tag, attrs):
        self.open[-1].children.append(Element(tag, dict(attrs)))

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse(html):
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.open[0]


def submission(form, typed=None):
    """What a browser would send for a form, once `typed` is filled in, as lists of values by name.

    A select takes an option's label or value. Tick boxes take True, False, or the labels to leave ticked.
    """
    typed = typed or {}
    controls = form.all("input", "select", having="name")
    labels = {control: label.text for label in form.all("label") for control in label.all("input")}
    assert typed.keys() <= {each["name"] for each in controls}, f"the form cannot take all of {typed}"
    values = {}
    for control in controls:
        name = control["name"]
        if control.tag == "select":
            value = _option(control, typed.get(name))
        elif control.attrs.get("type") in ("checkbox", "radio"):
            wanted = typed.get(name, "checked" in control.attrs)
            if not (wanted if isinstance(wanted, bool) else labels[control] in wanted):
                continue
            value = control.attrs.get("value", "on")
        else:
            value = typed.get(name, control.attrs.get("value", ""))
            if isinstance(value, list):  # One for each box of this name.
                assert len(value) == sum(each["name"] == name for each in controls), f"{value} does not fit the boxes"
                value = value[len(values.get(name, ()))]
        values.setdefault(name, []).append(str(value))
    return values


def _option(select, wanted):
    options = [(each.attrs.get("value", each.text), each) for each in select.all("option")]
    if wanted is None:
        return next((value for value, each in options if "selected" in each.attrs), options[0][0] if options else "")
    [value] = [value for value, each in options if wanted in (value, each.text)]
    return value
