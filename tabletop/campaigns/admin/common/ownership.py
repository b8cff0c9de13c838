"""What the pages of all a GM's things share: nobody else sees them, and the table hears of each edit."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from tabletop.campaigns.admin.common.base import BaseAdmin
from tabletop.campaigns.admin.common.review import review_of
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.signals import Consequence, announce, consequences, editing, lock_table
from tabletop.campaigns.site import campaigns_of


class OwnedAdmin(BaseAdmin):
    campaign_path = "campaign"
    """The lookup that leads from the model to its campaign."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(**{f"{self.campaign_path}__in": campaigns_of(request.user)})

    def campaigns_behind(self, objects: QuerySet[Any]) -> QuerySet[Campaign]:
        return Campaign.objects.filter(pk__in=objects.values(self.campaign_path))

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        found = super().get_object(request, object_id, from_field)
        if found is None or request.method != "POST":
            return found
        lock_table(_campaign_of(found))
        return super().get_object(request, object_id, from_field)  # Play may have changed it meanwhile.

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if review_of(request):
            # A fight that is not on the table may have yet to take in earlier edits, which were warned of then.
            form.earlier_consequences = {each.key for each in consequences(_campaign_of(obj))}
        super().save_model(request, obj, form, change)

    def new_consequences(self, form: Any) -> list[Consequence]:
        return [each for each in consequences(_campaign_of(form.instance)) if each.key not in form.earlier_consequences]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        announce(_campaign_of(form.instance))

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        with editing(*self.campaigns_behind(queryset)):
            queryset.delete()


def _campaign_of(obj: Any) -> Campaign:
    return obj if isinstance(obj, Campaign) else obj.campaign
