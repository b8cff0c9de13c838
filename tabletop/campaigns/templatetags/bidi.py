from django import template

from tabletop.campaigns.bidi import bdi, isolated

register = template.Library()
register.filter(bdi)
register.filter(isolated)
