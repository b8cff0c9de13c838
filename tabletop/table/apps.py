from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "tabletop.table"

    def ready(self) -> None:
        from tabletop.campaigns.signals import edited
        from tabletop.table.service import follow_edit

        edited.connect(follow_edit)
