from django import template
from django.template.defaultfilters import stringfilter

from tabletop.campaigns.isolation import isolated

register = template.Library()
register.filter("isolated", stringfilter(isolated))
