"""The admin's pages, and the fields of the forms that they show."""

from tests.released.facts import needs_only


def visit(gm, owner):
    gm.send("GET", "/admin/", more=False)
    _pages(gm, "gm", owner)
    for campaign in owner.campaigns.order_by("pk")[:4]:
        _pages(gm, "campaign", campaign)
        _pages(gm, "encounter", campaign.encounters.earliest("pk"), campaign)
        _pages(gm, "map", campaign.maps.earliest("pk"), campaign)
        _pages(gm, "creature", campaign.creatures.order_by("-picture")[0], campaign)
    gm.send("POST", "/admin/campaigns/creature/numbers/?campaign={campaign}", more=False)


def _pages(gm, model, example, campaign=None):
    base, query = f"/admin/campaigns/{model}/", {"campaign": campaign.pk} if campaign else {}
    game = f" in {campaign.game}" if model == "creature" else ""
    gm.ids["id"] = example.pk
    listing = {"campaign__id__exact": campaign.pk} if campaign else {}
    pages = {"": listing, "add/": query, "{id}/change/": {}, "{id}/delete/": {}, "{id}/history/": {}}
    pages |= {"{id}/picture/": {}} if getattr(example, "picture", None) else {}
    pages |= {"{id}/drawing/": {}} if model == "map" else {}
    for page, fields in pages.items():
        # Most of what these pages look for in an address is Django's own.
        reply = gm.send("GET", base + page, fields, more=False)
        gm.facts.update(_forms(f"route: {base}{page} POST{game}", getattr(reply, "context_data", {})))


def _forms(subject, context):
    if form := context.get("action_form"):
        yield from (f"{subject} takes action={name}" for name, _ in form.fields["action"].choices if name)
    if "adminform" in context:
        yield from _fields(subject, context["adminform"].form)
        for inline in context["inline_admin_formsets"]:
            yield from _fields(f"{subject}, for each of {inline.formset.prefix},", inline.formset.empty_form)
        formsets = [each.formset for each in context["inline_admin_formsets"]]
        needed = [each.prefix for each in formsets if not getattr(each, "optional", False)]
        yield needs_only(f"{subject}, of formsets,", needed)


def _fields(subject, form):
    editable = {name: field for name, field in form.fields.items() if not field.disabled}
    yield from (f"{subject} takes {name}" for name in editable)
    yield needs_only(subject, [name for name, field in editable.items() if field.required])
