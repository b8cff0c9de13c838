from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("table", "0002_rejoins_and_tv_invitation")]

    operations = [migrations.RenameField(model_name="table", old_name="setting", new_name="stamp")]
