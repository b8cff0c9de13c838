from django import template

from tabletop.campaigns.isolation import bdi, isolated

register = template.Library()
register.filter(bdi)
register.filter(isolated)
