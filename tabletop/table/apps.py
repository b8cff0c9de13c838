from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "tabletop.table"

    def ready(self) -> None:
        from tabletop.campaigns.signals import about_to_edit, edited, foreseeing, listing_fights
        from tabletop.table.edits import foresee, list_fights
        from tabletop.table.service import follow_edit, hold

        about_to_edit.connect(hold)
        edited.connect(follow_edit)
        foreseeing.connect(foresee)
        listing_fights.connect(list_fights)
