"""Markdown and its maths as HTML that runs no script and fetches nothing, whoever wrote it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_TEXT = 50_000  # characters; longer text is shown as it is
MAX_SIGNS = 5_000  # and so is text with more brackets and the like, which are slow to parse
MAX_FORMULA = 500
SIGNS = "[]<>*_`$|&\n"
# Any other tag is shown as text: in an answer, `a<b and c>d` is more likely than HTML.
KEPT_HTML = re.compile(
    r'</?(sub|sup|br|b|i|em|strong|details|summary) ?/?>|<img (alt="[^"]*" )?src="data:[^"]*">'
)
# Macros can grow without bound, and the converter does not escape what is in \text.
RISKY_TEX = re.compile(r"\\(def|new|renew|Declare|begin)|\\(text|[mhf]box)[^}]*<")
MATHML = """math mi mn mo mtext mspace mrow mstyle mfrac msqrt mroot msub msup msubsup munder mover
            munderover mtable mtr mtd"""
TAGS = nh3.ALLOWED_TAGS | set(MATHML.split())
ATTRIBUTES = nh3.ALLOWED_ATTRIBUTES | {
    "math": {"display"},
    "mi": {"mathvariant"},
    "mo": {"stretchy", "fence", "form"},
    "mfrac": {"linethickness"},
}
ADDRESSES = {"src": ("data:image/",), "href": ("http://", "https://", "mailto:")}


def markdown(text: str) -> Markup:
    if len(text) > MAX_TEXT or sum(map(text.count, SIGNS)) > MAX_SIGNS:
        return Markup("<pre>{}</pre>").format(text)
    return _render(text)


@lru_cache(maxsize=256)
def _render(text: str) -> Markup:
    return Markup(
        nh3.clean(
            _parser().render(text),
            tags=TAGS,
            attributes=ATTRIBUTES,
            url_schemes={"http", "https", "mailto", "data"},
            attribute_filter=_allowed_address,
        )
    )


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block")
    # Without spaces or digits next to the signs, "$680 and $90" stays money.
    options = {"allow_labels": False, "allow_space": False, "allow_digits": False}
    parser.use(dollarmath_plugin, **options, double_inline=True, renderer=_formula)
    parser.add_render_rule("html_inline", _raw_html)
    return parser


def _raw_html(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    html = tokens[index].content
    return html if KEPT_HTML.fullmatch(html) else str(escape(html))


def _formula(tex: str, options: dict[str, Any]) -> str:
    if len(tex) <= MAX_FORMULA and not RISKY_TEX.search(tex):
        try:
            return convert(tex, display="block" if options["display_mode"] else "inline")
        except Exception:  # its errors for bad TeX share no base class
            pass
    return str(Markup("<code>{}</code>").format(tex))


def _allowed_address(_tag: str, attribute: str, value: str) -> str | None:
    return value if value.startswith(ADDRESSES.get(attribute, "")) else None
