"""The HTML sanitiser, and the elements and attributes that it allows on a page."""

import nh3

_HTML = """
    a b blockquote br code details div em figcaption figure h1 h2 h3 h4 h5 h6 hr i img li ol p pre
    s span strong summary table tbody td th thead tr ul wbr
"""
_MATHML = """
    math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow
    mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover
"""
_MATHML_ATTRIBUTES = """
    accent accentunder columnspan depth displaystyle form height largeop linethickness lspace
    mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy symmetric
    voffset width
"""
_SVG = "circle g line path polyline rect svg text"
_SVG_ATTRIBUTES = """
    aria-label cx cy d dx dy height points preserveAspectRatio r role rx viewBox width x x1 x2 y y1
    y2
"""

clean = nh3.Cleaner(
    tags=set(f"{_HTML} {_MATHML} {_SVG}".split()),
    attributes={
        "*": {"class", "title", "aria-hidden"},
        "a": {"href"},
        "img": {"src", "alt"},
        "ol": {"start"},
        **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
        **{tag: set(_SVG_ATTRIBUTES.split()) for tag in _SVG.split()},
    },
    url_schemes={"http", "https", "mailto"},
).clean
