import pytest

from drillbook.grading import grade_spec


def text(accept, response, **more):
    return grade_spec({"type": "text", "accept": accept, **more}, response)


@pytest.mark.parametrize(
    ("accept", "response"),
    [
        ("cross-validation", "  Cross  Validation. "),
        ("cross-validation", "“cross‑validation”"),
        ("k-means", "K means"),
        ("Bayes' rule", "bayes’ rule"),
        ("naïve", "nai\u0308ve"),
        (["bagging", "bootstrap aggregating"], "Bootstrap aggregating"),
        ([1984], 1984),
    ],
)
def test_case_spacing_and_typography_are_forgiven(accept, response):
    assert text(accept, response).status == "correct"


@pytest.mark.parametrize(
    ("accept", "response"),
    [("-1", "1"), ("C++", "C"), ("n!", "n"), ("a-b", "a b"), ("bias", "not bias"), ("a*", "ab")],
)
def test_what_changes_the_meaning_is_not_forgiven(accept, response):
    assert text(accept, response).status == "incorrect"


def test_case_and_punctuation_can_be_made_to_count():
    assert text("mL", "ML", case_sensitive=True).feedback == "Capital letters matter here."
    assert text("e-mail", "e mail", exact=True).status == "incorrect"
    assert text("e-mail", " E-mail ", exact=True).status == "correct"


@pytest.mark.parametrize(
    ("pattern", "response", "status"),
    [
        ("overfit*", "Overfitting", "correct"),
        ("* rate", "learning rate", "correct"),
        ("overfit*", "it overfits", "incorrect"),
        (r"a\*b", "a*b", "correct"),
        (r"a\*b", "axb", "incorrect"),
        ("x[0]?*", "x[0]? yes", "correct"),
        ("x[0]?*", "x0a", "incorrect"),
        ("*a" * 40 + "b", "a" * 900, "incorrect"),
    ],
)
def test_only_the_star_is_a_wildcard(pattern, response, status):
    assert text(pattern, response, wildcards=True).status == status


def test_traps_are_tried_after_the_accepted_phrases():
    traps = [{"value": "precision", "misconception": "swap"}, {"value": "*", "score": 0.1}]
    grades = [text("recall", r, traps=traps, wildcards=True) for r in ("recall", "Precision", "F1")]
    assert [(g.score, g.misconception) for g in grades] == [(1, None), (0, "swap"), (0.1, None)]


@pytest.mark.parametrize(
    ("response", "status"),
    [
        ("the logit", "correct"),
        ("It's the log-odds (logit).", "correct"),
        ("logit (probability)", "incorrect"),
        ("probability (logit)", "incorrect"),
        ("logit or probability", "incorrect"),
        ("not the logit", "incorrect"),
    ],
)
def test_an_article_and_a_gloss_that_is_accepted_too_are_ignored(response, status):
    assert grade_spec({"type": "text", "accept": ["log odds", "logit"]}, response).status == status


def test_an_article_counts_where_it_is_what_is_asked():
    assert grade_spec({"type": "text", "accept": "an hour"}, "a hour").status == "incorrect"
    exact = {"type": "text", "accept": "logit", "exact": True}
    assert grade_spec(exact, "the logit").status == "incorrect"
