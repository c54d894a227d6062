import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drillbook import markup
from drillbook.exchange.html.prose import Prose
from tests.exchange.banks import only


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("<p>$5 or <b>$6 </b>each</p>", r"\$5 or **\$6** each"),
        ("<code>cout &lt;&lt; $x</code>", r"`cout \<< $x`"),
        ("a<br>b<br><br>c<br>", "a\\\nb\n\nc"),
        ("<b><div>a</div><div>b</div></b>", "**a**\n\n**b**"),
        ("<pre>a<br>  b</pre>", "```\na\n  b\n```"),
        ("10<sup>-3</sup> H<sub>2</sub>O e<sup>2x</sup>", "10⁻³ H₂O e^(2x)"),
        ('<ol type="I"><li>x</li><li><p>y</p></li></ol>', "I. x\n\nII. y"),
        ('<ol start="2" style="list-style-type: lower-alpha"><li>x</li></ol>', "b. x"),
        ("<ol><li>x</li><li>y</li></ol>", "1. x\n2. y"),
        ('<img class="texrender" src="https://example.org/a.png" alt="x^2">', "$x^2$"),
        ("".join(f'<span lang="{a}" class="multilang">{a}</span>' for a in ("en", "de")), "en"),
        ("List<String> and x<y", "List<String> and x<y"),
        (r"2\( x_1 * y_2 \)3", "2 $x_1 * y_2$ 3"),
        (r"\(\nosuchcommand\)", r"`\nosuchcommand`"),
        ("<math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>", r"$\frac{a}{2}$"),
        ('ask<span style="display:none">answer</span><script>x</script>', "ask"),
        ('<img src="https://example.org/a.png" alt="A">', "[A](https://example.org/a.png)"),
        ('<a href="javascript:alert(1)">click</a>', "click"),
        (
            r"<table><tr><th>a|b</th></tr><tr><td>\(x\)</td></tr></table>",
            "| a\\|b |\n| --- |\n| $x$ |",
        ),
    ],
)
def test_html_becomes_markdown(source, markdown):
    assert Prose().convert(source) == markdown


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*"<>$*_`~&#-+=|[]()!:.\\ \n1a😀'\"", "<<", "amp;", "___"]), max_size=12
    )
)
def test_text_reaches_the_learner_as_it_was_typed(pieces):
    text = "".join(pieces).strip()
    if not text or re.search(r"\\[([]", text):
        return
    cell = text.replace('"', '""')
    asked = only("a.csv", f'question,answer\n"{cell}",x')
    shown = html.unescape(re.sub(r"<[^<>]*>", "", markup.render(asked.prompt)))
    assert shown.split() == text.split()


@pytest.mark.parametrize(
    ("latex", "symbols"),
    [
        (r"x \mbox{ if $y$ is {odd}}", "xifyisodd"),
        (r"{\large x} + \Huge y", "x+y"),
        (r"x = 1 \tag{2a} \label{eq:x}", "x=1(2a)"),
        (r"\sum_{\substack{i \\ j}} x", "∑ijx"),
        (r"\begin{equation*}\begin{split} a &= b \\ &= c \end{split}\end{equation*}", "a=b=c"),
        (r"\begin{eqnarray*} a &=& b \end{eqnarray*}", "a=b"),
        (r"\begin{alignat*}{2} a &= b \end{alignat*}", "a=b"),
    ],
)
def test_the_latex_that_mathjax_takes_stays_maths(latex, symbols):
    shown = only("a.csv", f"question,answer\n\\[{latex}\\],x").html
    assert "<math" in shown and "<code" not in shown
    assert re.sub(r"<[^<>]*>|\s", "", html.unescape(shown)) == symbols
