"""Adding a sample later, for a GM who began before it existed or has deleted it."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tabletop.campaigns.samples import add_samples, missing_samples


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    gm = cast(User, request.user)
    if wanted := [each for each in missing_samples(gm) if each.game == request.POST.get("game")]:
        add_samples(gm, wanted)
        messages.success(request, f"“{wanted[0].name}” is now the last of your campaigns.")
    else:
        messages.warning(request, "You have that sample already, or there is no such sample.")
    return redirect("admin:index")
