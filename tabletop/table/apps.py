from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "tabletop.table"

    def ready(self) -> None:
        from tabletop.campaigns.signals import about_to_edit, edited
        from tabletop.table.service import follow_edit, hold

        about_to_edit.connect(hold)
        edited.connect(follow_edit)
