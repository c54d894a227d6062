"""Find the maths between dollar signs in an author's Markdown."""

import re

# Pandoc's rule, which keeps "$5 and $10" out of maths. Escapes and code are matched to skip them.
_SPAN = re.compile(r"\\.|`[^`]*`|\$\$.+?\$\$|\$(?=\S)(?:\\.|[^$\\])+?(?<=\S)\$(?!\d)", re.DOTALL)


def maths_spans(markdown: str) -> list[re.Match[str]]:
    """Each `$…$` and `$$…$$`, with its dollar signs."""
    return [span for span in _SPAN.finditer(markdown) if span[0][0] == "$"]
