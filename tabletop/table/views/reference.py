"""The rules reference, which anyone may read."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from rules.games import games
from rules.reference import MARKS


@require_safe
@vary_on_headers("HX-Request")
def reference(request: HttpRequest, game: str, key: str = "") -> HttpResponse:
    ruleset = games().get(game)
    if ruleset is None or (key and key not in ruleset.reference.rules):
        raise Http404
    context = {
        "ruleset": ruleset,
        "reference": ruleset.reference,
        "rule": ruleset.reference.rules.get(key),
        "marks": MARKS,
    }
    part = "table/reference/rule.html" if key else "table/reference/chapters.html"
    return render(
        request, part if "HX-Request" in request.headers else "table/reference/page.html", context | {"part": part}
    )
