"""HTML mail as a person sees it, with each link's target beside its words and hidden text set apart."""

import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from urllib.parse import parse_qs, urlsplit

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.charsets import tidied
from hearthkeep.outside.mail.limits import MAX_HTML_ATTRIBUTES, MAX_HTML_LENGTH, MAX_HTML_NESTING, MAX_HTML_TAGS

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_NOT_WORDS = frozenset("head script style template title svg object".split())
_LINES = frozenset("div tr li dt br hr pre section article header footer address center form caption".split())
_PARAGRAPHS = frozenset("p table ul ol dl blockquote h1 h2 h3 h4 h5 h6".split())
_CELLS = frozenset({"td", "th", "dd"})
# Given plain names, since a parser reopens the first kind in every later paragraph, and merges the second.
_RENAMED = dict.fromkeys("b big code em font i nobr s small strike strong tt u".split(), "span")
_RENAMED |= {"html": "div", "body": "div"}
_ATTRIBUTE = r"""[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?+"""
_ONE_ATTRIBUTE = re.compile(_ATTRIBUTE, re.ASCII)
_USED = re.compile(
    r"[\s/]*((?:style|class|id|href|alt|hidden|color|bgcolor|background)(?:\s*=.+)?)", re.I | re.S | re.A
)
_TAG = re.compile(rf"(</?)([a-zA-Z][^\s/>]*+)((?:{_ATTRIBUTE}){{0,{MAX_HTML_ATTRIBUTES}}}+)({_ATTRIBUTE})?", re.ASCII)
_GONE = re.compile(r"display:none|visibility:hidden|(?<![\w-])opacity:0(?![.\d])|(?:left|top|indent):-\d{3}")
_CLIPPED = re.compile(r"(?<![\w-])(?:max-)?(?:height|width):0(?![.\d])")
_FONT_SIZE = re.compile(r"font-size:(\d*\.?\d+)?([a-z%]*)")
_COLOUR = re.compile(r"(?<![\w-])color:([^;!]+)")
_BACKGROUND = re.compile(r"background(?:-color|-image)?:([^;!]+)")
_WHITE = frozenset({"white", "#fff", "#ffffff", "rgb(255,255,255)"})
_FILLER = re.compile(r"(?<!\w)[\u200c\u200d]+")
# Mail services wrap each link in one of their own, and name the real one in this parameter.
_WRAPPERS = {".safelinks.protection.outlook.com": "url", "www.google.com": "q"}


@dataclass(frozen=True)
class _Look:
    """What an element hands down to those inside it."""

    background: str | None
    colour: str = "black"
    gone: bool = False
    tiny: bool = False
    as_typed: bool = False
    depth: int = 0

    @property
    def hidden(self) -> bool:
        return self.gone or self.tiny or self.colour in ("transparent", self.background)


@dataclass
class _Page:
    shown: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)

    def write(self, text: str, look: _Look) -> None:
        (self.hidden if look.hidden else self.shown).append(text)


def text_of_html(html: str) -> str:
    """Hidden text cannot split what is shown. It is kept at the end, since an assistant might still have read it."""
    from selectolax.lexbor import LexborHTMLParser

    html = re.sub(r"data:[\w/+.-]{1,40};base64,[\w+/=\s]+", "", html)
    if len(html) > MAX_HTML_LENGTH or html.count("<") > MAX_HTML_TAGS:
        raise Invalid(f"Its HTML is over the limit of {MAX_HTML_LENGTH // 2**20} MB or {MAX_HTML_TAGS:,} tags.")
    document = LexborHTMLParser(_TAG.sub(_tamed, html.replace("\v", " ")))
    sheet = "".join(each.text() for each in document.tags("style"))
    page, rules = _Page(), _rules_in(sheet)
    # A style sheet may paint the background in ways that are not followed here.
    waiting: list[tuple[LexborNode | str | None, _Look]] = [(document.body, _Look(None if sheet else "white"))]
    while waiting:
        node, look = waiting.pop()
        if isinstance(node, str):
            page.write(node, look)
        elif node is not None and node.is_text_node:
            words = node.text_content or ""
            page.write(words if look.as_typed else re.sub(r"\s+", " ", words), look)
        elif node is not None and node.is_element_node and node.tag not in _NOT_WORDS:
            look = _look_of(node, look, rules)
            before, after = _around(node)
            inside: list[LexborNode | str] = [before, *node.iter(include_text=True), after]
            waiting.extend((each, look) for each in reversed(inside))
    shown, hidden = _laid_out(page.shown), " ".join(_laid_out(page.hidden).split())
    return f"{shown}\n\n[Hidden in the message: {hidden}]".strip() if re.search(r"\w", hidden) else shown


def _tamed(tag: re.Match[str]) -> str:
    """Some tags cost a parser time or memory that grows with the square of their number, or of their attributes'."""
    opening, name, attributes, one_too_many = tag.groups()
    if one_too_many:
        raise Invalid(f"Its HTML has a tag with more attributes than the limit of {MAX_HTML_ATTRIBUTES}.")
    kept = "".join(f" {used[1]}" for each in _ONE_ATTRIBUTE.findall(attributes) if (used := _USED.fullmatch(each)))
    return opening + f"{_RENAMED.get(name.lower(), name)}{kept} ".replace("<", "&lt;")


def _rules_in(sheet: str) -> dict[str, str]:
    """The styles of plain classes and ids. Those for special screens, inside an @media, are left out."""
    rules: dict[str, str] = {}
    opened: list[str] = []
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", sheet):
        if brace == "{":
            opened.append(text)
        elif opened:
            selectors = opened.pop()
            for selector in [] if opened else selectors.split(","):
                if plain := re.fullmatch(r"\w*([.#][\w-]+)", selector.rpartition("*/")[2].strip()):
                    rules[plain[1]] = text[:500]
    return rules


def _look_of(node: "LexborNode", outer: _Look, rules: dict[str, str]) -> _Look:
    if outer.depth >= MAX_HTML_NESTING:
        raise Invalid(f"Its HTML is nested deeper than the limit of {MAX_HTML_NESTING}.")
    given = {name: value or "" for name, value in node.attributes.items()}
    names = [f"#{given.get('id')}", *(f".{each}" for each in given.get("class", "").split()[:10])]
    style = "".join(";".join([given.get("style", ""), *(rules.get(name, "") for name in names)]).lower().split())
    look = replace(
        outer,
        colour=_painted(_COLOUR.search(style), given.get("color")) or outer.colour,
        background=_painted(_BACKGROUND.search(style), given.get("bgcolor", given.get("background")))
        or outer.background,
        gone=outer.gone
        or "hidden" in given
        or bool(_GONE.search(style) or ("overflow:hidden" in style and _CLIPPED.search(style))),
        as_typed=outer.as_typed or node.tag == "pre" or "white-space:pre" in style,
        depth=outer.depth + 1,
    )
    # Layouts set a size of 0 on a cell, and a real one on the words inside it.
    if size := _FONT_SIZE.search(style):
        return replace(look, tiny=bool(size[1]) and float(size[1]) <= (1 if size[2] in ("px", "pt") else 0))
    return look


def _painted(in_style: re.Match[str] | None, attribute: str | None) -> str | None:
    colour = in_style[1] if in_style else attribute and attribute.lower()
    return "white" if colour in _WHITE else colour


def _around(node: "LexborNode") -> tuple[str, str]:
    """What stands before and after an element's words. \\v ends a line unless it is empty."""
    if node.tag == "br":
        return "\n", ""
    if node.tag in _PARAGRAPHS:
        return "\v\n", "\v\n"
    if node.tag in _LINES:
        return "\v", "\v"
    if node.tag in _CELLS:
        return " ", " "
    if node.tag == "img":
        return f" {node.attributes.get('alt') or ''} ", ""
    if node.tag in ("a", "area") and (target := link_target(node.attributes.get("href") or "")):
        says_so = node.text()[:2000].strip().rstrip("/") == target.rstrip("/")
        return "", "" if says_so else f" ({target})"
    return "", ""


def link_target(href: str) -> str | None:
    """Where a link leads, unless that is within the message or to a new one."""
    href = "".join(href.split())
    try:
        parts = urlsplit(href)
    except ValueError:
        return None
    if parts.scheme in ("", "mailto", "tel", "cid", "javascript", "data", "file"):
        return None
    wrapped = (parse_qs(parts.query).get(name) for host, name in _WRAPPERS.items() if parts.netloc.endswith(host))
    return next((each[0] for each in wrapped if each and "://" in each[0]), href)


def _laid_out(pieces: list[str]) -> str:
    text = re.sub(r"[^\S\n\v]+", " ", _FILLER.sub("", "".join(pieces)))
    text = re.sub(r"\n? ?\v[ \v]*", "\n", text)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in tidied(text).split("\n"))).strip()
