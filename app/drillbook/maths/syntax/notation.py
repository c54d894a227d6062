"""Rewrite LaTeX and Unicode as the plain spelling that the tokeniser reads."""

import re
import unicodedata

GREEK = dict(
    zip(
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        re.findall(
            r"\w+",
            """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho
            sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi
            Omega""",
        ),
        strict=True,
    )
)
ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar", "\u0303": "tilde"}

_SYMBOLS = str.maketrans(
    dict.fromkeys("−–—―‐‑‒﹣➖˗ー", "-")
    | dict.fromkeys("×⋅∙•\u2062", "·")
    | dict.fromkeys("÷∕⁄", "/")
    | dict.fromkeys("٫。", ".")
    | {"、": ",", "≔": "="}
    | dict.fromkeys("∘○", "⊙")
    | dict.fromkeys("’′", "'")
    | {"∗": "*", "ˆ": "^", "∣": "|", "‖": "||", "∥": "||", "∞": " inf "}
    | dict.fromkeys("⊤⊺", r"\top ")
    | {"≤": "<=", "≥": ">=", "≠": "!=", "∆": "Δ", "√": " sqrt ", "∛": " cbrt ", "∑": r"\sum "}
    | {"⌊": " floor(", "⌈": " ceil(", "⌋": ")", "⌉": ")", "⟨": " dot(", "⟩": ")"}
)
_COMMANDS = (
    dict.fromkeys(["cdot", "times", "bullet"], "·")
    | dict.fromkeys(["odot", "circ"], "⊙")
    | dict.fromkeys(["top", "intercal"], "⊤")
    | dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac", "nicefrac"], r"\frac ")
    | dict.fromkeys(["binom", "dbinom", "tbinom"], r"\binom ")
    | dict.fromkeys(["vert", "lvert", "rvert", "mid"], "|")
    | dict.fromkeys(["Vert", "lVert", "rVert", "|"], "||")
    | dict.fromkeys([",", ";", ":", " ", "quad", "qquad", "space"], " ")
    | dict.fromkeys(["displaystyle", "textstyle", "limits", "!", "(", ")", "[", "]"], "")
    | dict.fromkeys(["nonumber", "notag", "nolimits", "qed", "square", "blacksquare"], "")
    | dict.fromkeys(["implies", "Rightarrow", "Longrightarrow", "therefore"], "⇒")
    | dict.fromkeys(["iff", "Leftrightarrow", "Longleftrightarrow"], "⇒")
    | {"div": "/", "ast": "*", "%": "%", "_": "_", "prime": "'", "approx": "≈", "infty": " inf "}
    | {"coloneqq": "=", "thinspace": " ", "enspace": " "}
    | {"{": "{", "}": "}", "lbrace": "{", "rbrace": "}", "lbrack": "[", "rbrack": "]"}
    | {"lfloor": " floor(", "lceil": " ceil(", "rfloor": ")", "rceil": ")"}
    | {"langle": " dot(", "rangle": ")", "partial": "∂", "nabla": "∇", "pm": "±"}
    | {"lt": "<", "gt": ">", "leqslant": "<=", "geqslant": ">=", "equiv": "=", "simeq": "≈"}
    | {"le": "<=", "leq": "<=", "ge": ">=", "geq": ">=", "ne": "!=", "neq": "!="}
    | {"exponentialE": " e ", "ell": " l ", "\\": "\n"}
    | {f"var{name}": f" {name} " for name in ("epsilon", "theta", "phi", "rho")}
)

_MARKED = re.compile(r"[\\$_`]")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_BUILT_FRACTION = re.compile("([⁰¹²³⁴-⁹]{1,9})[⁄∕/]([₀-₉]{1,9})")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵀᵃ-ᵛᶜᶠᶻʰʲʳʷʸˡˢˣ]+")
_LOWERED = re.compile("[₀-₉ₐ-ₜᵢ-ᵥⱼ]+")
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_ACCENTED = re.compile(f"(\\w)([{''.join(ACCENTS)}])")
# A slash and a numeral keep their letter close, since `1/2λ` is not `1/2 λ`.
_GREEK_LETTER = re.compile(f"(/[0-9]{{1,9}})?([{''.join(GREEK)}])([0-9]*)")
_SIZING = re.compile(r"\\(?:m?left|m?right|[bB]igg?[lr]?)(?![A-Za-z])\s*+\.?")
_ASIDE = re.compile(r"\\(?:tag|label|hspace|color|textcolor)\*?\s*+\{[^{}]*+\}|\\boxed")
_OVER = re.compile(r"(\\over(?![A-Za-z])|[{}])")
_FONT = re.compile(
    r"\\(?:math(?:rm|bf|it|sf|tt|cal|bb|op)|text(?:rm|bf|it|sf|tt)?|operatorname\*?|boldsymbol"
    r"|bm|vec|rm|bf)(?![A-Za-z])\s*+(?:\{([^{}]*+)\})?"
)
_ACCENT = re.compile(
    r"\\(?:wide)?(hat|bar|tilde|overline)\s*+(?:\{\s*+\\?([A-Za-z]++)\s*+\}|\\([A-Za-z]++)|(\w))"
)
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_BRACED_SUBSCRIPT = re.compile(r"_ ?\{ ?([A-Za-z0-9]+) ?\}")
_RAISED_PRIME = re.compile(r"\^ ?(?:'|\{ ?' ?\})")
_TOP = re.compile(r"(\^ ?[{(]?[ -]{0,3})?⊤")
# A power before a subscript, as in `\sigma^2_x`.
_LATE_SUBSCRIPT = re.compile(r"(\^(?:[0-9]++|\{[^{}]{1,20}\}))(_[A-Za-z0-9]++)")
_CASES = re.compile(r"\\begin ?\{d?cases\}(.{0,2000}?)\\end ?\{d?cases\}", re.S)
_SPACES = re.compile(r"[ \t]+")


def plain(text: str) -> str:
    """The same maths without fonts, sizes and look-alike characters; Greek goes by its names."""
    if text.isascii() and not _MARKED.search(text):
        return text
    if not text.isascii():
        text = _from_unicode(text)
    if "\\" in text:
        text = _from_latex(with_cases_listed(text))
    text = _BRACED_SUBSCRIPT.sub(r"_\1 ", _SPACES.sub(_one_space, text))
    text = text.replace("$", "").replace("`", "").replace(" _", "_").replace("_ ", "_")
    return _LATE_SUBSCRIPT.sub(r"\2\1", text)


def with_cases_listed(text: str) -> str:
    """LaTeX's `cases` on one line, as `(a if c, b otherwise)`."""
    return _CASES.sub(_listed_cases, text, count=10)


def _listed_cases(match: re.Match[str]) -> str:
    cases = []
    for row in filter(str.strip, match[1].split("\\\\")):
        value, _, condition = " ".join(row.split()).partition("&")
        condition = re.sub(r"\b(?:if|for|when)\b", "", condition).strip(" ,.;")
        last = not condition or re.search("otherwise|else", condition)
        cases.append(value.strip(" ,") + ("" if last else f" if {condition}"))
    return f"({', '.join(cases)})"


def _one_space(match: re.Match[str]) -> str:
    return "\t" if "\t" in match[0] else " "


def _from_unicode(text: str) -> str:
    # Compatibility normalisation would turn 2² into 22 and 1½ into 11/2, so these go first.
    text = _VULGAR.sub(lambda m: r"\frac{{{}}}{{{}}}".format(*_normal(m[0]).split("⁄")), text)
    text = _BUILT_FRACTION.sub(lambda m: rf"\frac{{{_normal(m[1])}}}{{{_normal(m[2])}}}", text)
    text = _RAISED.sub(lambda m: f"^{{{_normal(m[0])}}}", text)
    text = text.replace("₊", "_+").replace("≠", "!=")
    text = _LOWERED.sub(lambda m: f"_{_normal(m[0])} ", text)
    text = _ACCENTED.sub(lambda m: f" {m[1]}_{ACCENTS[m[2]]} ", _normal(text)).translate(_SYMBOLS)
    text = _FOREIGN.sub(_digit_or_mark, text)
    return _GREEK_LETTER.sub(lambda m: f"{m[1] or ' '}{GREEK[m[2]]}{m[3]} ", text)


def _digit_or_mark(match: re.Match[str]) -> str:
    """A digit of any script as 0 to 9. Invisible marks, such as of writing direction, go."""
    kind = unicodedata.category(match[0])
    return str(int(match[0])) if kind == "Nd" else "" if kind == "Cf" else match[0]


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKD", text)


def _from_latex(text: str) -> str:
    text = _ASIDE.sub("", _SIZING.sub("", text)).replace("~", " ")
    if r"\over" in text:
        text = _without_over(text)
    for _ in range(2):  # a font inside a font or an accent
        text = _FONT.sub(lambda m: f" {m[1] or ''} ", text)
        text = _ACCENT.sub(_accented, text)
    text = _COMMAND.sub(lambda m: _COMMANDS.get(m[1]) or _command(m[1]), text)
    return _TOP.sub(lambda m: f"{m[1] or '^'}T ", _RAISED_PRIME.sub("'", text))


def _without_over(text: str) -> str:
    r"""`{a \over b}` as `{\frac{a}{b}}`."""
    groups: list[list[str]] = [[""]]  # for each open brace, its text on each side of \over
    for piece in _OVER.split(f"{{{text}}}"):
        if piece == "{":
            groups.append([""])
        elif piece == r"\over":
            groups[-1].append("")
        elif piece == "}" and len(groups) > 1 and len(groups[-1]) < 3:
            sides = "".join(f"{{{side}}}" for side in groups[-1])
            group = rf"{{\frac{sides}}}" if len(groups.pop()) == 2 else sides
            groups[-1][-1] += group
        else:
            groups[-1][-1] += piece
    return groups[0][0][1:-1] if len(groups) == 1 else text


def _accented(match: re.Match[str]) -> str:
    accent = match[1].replace("overline", "bar")
    return f" {match[2] or match[3] or match[4]}_{accent} "


def _command(name: str) -> str:
    """Greek letters lose their backslash. The tokeniser judges every other command."""
    if name in _COMMANDS:
        return ""
    return f" {name} " if name in GREEK.values() else f"\\{name}"
