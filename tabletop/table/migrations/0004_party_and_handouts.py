import django.db.models.deletion
from django.db import migrations, models

from tabletop.campaigns.models import new_key


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0003_rename_setting_to_stamp"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="gm_at",
            field=models.PositiveBigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="party",
            field=models.JSONField(blank=True, db_default={}, default=dict),
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=new_key, max_length=20)),
                ("text", models.TextField(blank=True)),
                ("picture", models.FileField(blank=True, upload_to="handouts")),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.table"
                    ),
                ),
            ],
        ),
    ]
