import django.contrib.auth.models
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tabletop.campaigns.models
import tabletop.campaigns.validators


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="GM",
            fields=[],
            options={
                "verbose_name": "GM",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("auth.user",),
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                (
                    "game",
                    models.CharField(choices=tabletop.campaigns.models.game_choices, default="d20r", max_length=40),
                ),
                ("house_rules", models.JSONField(blank=True, default=list)),
                (
                    "typed_dice",
                    models.BooleanField(
                        default=True,
                        help_text="Anyone may roll at the table and type the faces. The log says so.",
                        verbose_name="allow real dice",
                    ),
                ),
                (
                    "invitation",
                    models.CharField(
                        default=tabletop.campaigns.models.new_token, editable=False, max_length=40, unique=True
                    ),
                ),
                (
                    "tv_token",
                    models.CharField(
                        default=tabletop.campaigns.models.new_token, editable=False, max_length=40, unique=True
                    ),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="campaigns",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-opened_at",),
            },
        ),
        migrations.CreateModel(
            name="Creature",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("side", models.CharField(default="foes", help_text="Different sides are enemies.", max_length=30)),
                (
                    "playable",
                    models.BooleanField(
                        default=False,
                        help_text="A player can pick it. Untick to take it back from them.",
                        verbose_name="player character",
                    ),
                ),
                ("picture", models.FileField(blank=True, upload_to="tokens")),
                ("stats", models.JSONField(blank=True, default=dict)),
                ("habits", models.JSONField(blank=True, default=dict, editable=False)),
                ("key", models.CharField(default=tabletop.campaigns.models.new_key, editable=False, max_length=20)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="creatures", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ("name", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Map",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                (
                    "columns",
                    models.PositiveSmallIntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(200),
                        ],
                    ),
                ),
                (
                    "rows",
                    models.PositiveSmallIntegerField(
                        default=15,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(200),
                        ],
                    ),
                ),
                ("picture", models.FileField(blank=True, upload_to="maps")),
                (
                    "picture_box",
                    models.JSONField(
                        blank=True, null=True, validators=[tabletop.campaigns.validators.validate_picture_box]
                    ),
                ),
                (
                    "walls",
                    models.JSONField(
                        blank=True, default=list, validators=[tabletop.campaigns.validators.validate_segments]
                    ),
                ),
                (
                    "doors",
                    models.JSONField(
                        blank=True, default=list, validators=[tabletop.campaigns.validators.validate_segments]
                    ),
                ),
                (
                    "windows",
                    models.JSONField(
                        blank=True, default=list, validators=[tabletop.campaigns.validators.validate_segments]
                    ),
                ),
                (
                    "difficult",
                    models.JSONField(
                        blank=True, default=list, validators=[tabletop.campaigns.validators.validate_squares]
                    ),
                ),
                (
                    "revision",
                    models.CharField(default=tabletop.campaigns.models.new_key, editable=False, max_length=20),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="maps", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ("name", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="encounters", to="campaigns.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="encounters", to="campaigns.map"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=80)),
                ("x", models.PositiveSmallIntegerField(default=0)),
                ("y", models.PositiveSmallIntegerField(default=0)),
                ("concealed", models.BooleanField(default=False)),
                ("key", models.CharField(default=tabletop.campaigns.models.new_key, editable=False, max_length=20)),
                (
                    "creature",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="placements", to="campaigns.creature"
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="placements", to="campaigns.encounter"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                (
                    "token",
                    models.CharField(
                        default=tabletop.campaigns.models.new_token, editable=False, max_length=40, unique=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.AddField(
            model_name="creature",
            name="seat",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="creatures",
                to="campaigns.seat",
            ),
        ),
        migrations.CreateModel(
            name="Weapon",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("stats", models.JSONField(blank=True, default=dict)),
                (
                    "creature",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="weapons", to="campaigns.creature"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
    ]
