"""Markdown as HTML that needs nothing from this server, for another site to show."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from html import escape, unescape
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

from drillbook.markup.markdown import render

STYLESHEET = Path(__file__).with_name("markup.css")

_PAGE_STYLES = """
--ink: currentcolor; --muted: #757575; --rule: #8884; --edge: #888; --accent: #2a72b5; --bad: #c33;
img { max-width: 100%; }
th, td { padding: .2em .7em; }
:is(th, td).right { text-align: right; }
:is(th, td).center { text-align: center; }
.scroll { overflow-x: auto; }
.nowrap { white-space: nowrap; }
"""
"""What `STYLESHEET` and the HTML otherwise take from the page around them."""

_FILE = re.compile(r'(<(?:img|a) (?:\w+="[^"]*" )*?)(src|href)="files/([^"]+)"')


def standalone(markdown: str, read_file: Callable[[str], bytes | None]) -> str:
    """Course files become `data:` addresses, and styles come along if the HTML uses any."""

    def embed(link: re.Match[str]) -> str:
        name = unquote(unescape(link[3]))
        if (content := read_file(name)) is None:
            return link[0]
        data = b64encode(content).decode()
        if link[2] == "src":
            return f'{link[1]}src="data:{guess_type(name)[0] or ""};base64,{data}"'
        download = f'download="{escape(Path(name).name)}"'
        return f'{link[1]}{download} href="data:application/octet-stream;base64,{data}"'

    html = render(markdown)
    if 'class="' in html or "<img " in html:
        html = f'<div class="drillbook"><style>{_styles()}</style>{html}</div>'
    return _FILE.sub(embed, html)


@cache
def _styles() -> str:
    return f".drillbook {{{_PAGE_STYLES}{STYLESHEET.read_text(encoding='utf-8')}}}"
