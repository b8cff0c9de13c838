from django.apps import AppConfig
from django.db.models.signals import pre_delete


class TableConfig(AppConfig):
    name = "tabletop.table"

    def ready(self) -> None:
        from tabletop.campaigns.signals import about_to_edit, edited, listing_fights, predicting
        from tabletop.table.live.feed import publish
        from tabletop.table.state.edits.predicting import list_fights, predict
        from tabletop.table.state.signals import committed
        from tabletop.table.state.travel.journey import leave_deleted_fight
        from tabletop.table.state.writer import follow_edit, lock_table

        about_to_edit.connect(lock_table)
        edited.connect(follow_edit)
        predicting.connect(predict)
        listing_fights.connect(list_fights)
        committed.connect(publish)
        pre_delete.connect(leave_deleted_fight, self.get_model("Fight"))
