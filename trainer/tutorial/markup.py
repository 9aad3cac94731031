"""HTML from Markdown and from macros. Lessons are drawn once, before there is any request."""

import re
from functools import cache
from typing import Any

from flask import render_template
from jinja2 import Environment, PackageLoader
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.colon_fence import colon_fence_plugin

# Of the presets with tables, this is the one that leaves raw HTML as text.
MARKDOWN = MarkdownIt("js-default", {"maxNesting": 20}).use(colon_fence_plugin)
_INLINE = MarkdownIt("js-default", {"maxNesting": 20}).disable("image")


def inline(text: str) -> Markup:
    """One line of Markdown."""
    return Markup(_INLINE.renderInline(text))


def draw(macro: str, **values: object) -> Markup:
    """One of the macros in figures.html."""
    return Markup(getattr(_macros(), macro)(**values))


def for_each_reader(template: str) -> Markup:
    """Stands in for a template until `fill_in` renders it. A lesson's own text cannot forge one."""
    return Markup("<!--render {}-->").format(template)


def fill_in(html: Markup) -> Markup:
    """Inside a request."""
    return Markup(re.sub(r"<!--render (\S+)-->", lambda found: render_template(found[1]), html))


@cache
def _macros() -> Any:
    loader = PackageLoader("trainer.tutorial")
    environment = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.get_template("tutorial/figures.html").module
