import random
from datetime import UTC, datetime

import pytest
from sklearn.metrics import log_loss, roc_auc_score
from typer.testing import CliRunner

from drillbook.cli.evaluate import app
from drillbook.errors import BadInput
from drillbook.scheduling.model.replay import score

HEADER = ("learner", "item", "topic", "time", "rating")


def made_up(count=400, seed=0):
    """Odd items are hard."""
    dice, at, rows = random.Random(seed), 1_700_000_000, []
    for _ in range(count):
        at += dice.randint(1, 20_000)
        item = dice.randrange(12)
        rating = 3 if dice.random() < (0.45 if item % 2 else 0.95) else 1
        rows.append((f"p{dice.randrange(4)}", item, f"t{item % 3}", at, rating))
    return rows


def csv(rows, header=HEADER, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in [header, *rows])


@pytest.fixture
def evaluate(tmp_path):
    def run(text, *options):
        log, out = tmp_path / "log.csv", tmp_path / "out.txt"
        log.write_bytes(text.encode())
        arguments = ["evaluate", str(log), "--predictions", str(out), *options]
        run.output = CliRunner().invoke(app, arguments, catch_exceptions=False).output
        return [float(line) if line else None for line in out.read_text().splitlines()]

    return run


def test_every_row_gets_a_chance_and_the_model_beats_fsrs_where_items_differ(evaluate):
    chances = evaluate(csv(made_up()))
    assert len(chances) == 400 and all(0 < chance < 1 for chance in chances)
    assert evaluate.output.count("% lower") == 2 and "Plain FSRS" in evaluate.output


def test_changing_later_rows_never_changes_an_earlier_prediction(evaluate):
    rows = made_up()
    before = evaluate(csv(rows))
    for cut in (0, 57, 300):
        flipped = [(*row[:4], 4 - row[4]) for row in rows[cut:]]
        after = evaluate(csv(rows[:cut] + flipped))
        assert after[: cut + 1] == before[: cut + 1] and after != before
    assert evaluate(csv(rows[:200])) == before[:200]


def test_neither_the_time_of_day_nor_a_baseline_is_an_input(evaluate):
    rows = made_up()
    before = evaluate(csv(rows))
    early = [(*row[:3], row[3] - (row[3] - 14_400) % 86_400, row[4]) for row in rows]
    assert evaluate(csv(early)) == before
    assert evaluate(csv([(*row, row[4] / 4) for row in rows], (*HEADER, "baseline"))) == before
    assert "Rows with a baseline: 400" in evaluate.output


def test_rows_are_replayed_by_time_and_predicted_in_the_files_order(evaluate):
    rows = made_up()
    assert evaluate(csv(rows[::-1])) == evaluate(csv(rows))[::-1]


def test_the_fsrs_export_reads_with_milliseconds_or_iso_times(evaluate):
    rows, header = made_up(100), ("card_id", "review_time", "review_rating", "review_state")
    expected = evaluate(csv([("me", item, "", at, rating) for _, item, _, at, rating in rows]))
    for spell in (lambda at: at * 1000, lambda at: datetime.fromtimestamp(at, UTC).isoformat()):
        export = [(item, spell(at), rating, 2) for _, item, _, at, rating in rows]
        assert evaluate(csv(export, header)) == expected
    assert evaluate(csv([(1, 1, 0, 4), *export], header)) == [None, *expected]


def test_a_log_as_a_spreadsheet_saves_it_reads_the_same(evaluate):
    rows = made_up(50)
    body = csv([(*r[:3], f"{r[3]:,}".replace(",", "."), f"{r[4]},0") for r in rows], HEADER, ";")
    saved = "\ufeffMy reviews;;\n;;;;\n" + body.replace("learner;item", " Learner ;ITEM") + ";;;;\n"
    assert evaluate(saved.replace("\n", "\r\n")) == evaluate(csv(rows))


def test_the_zone_decides_which_answers_fall_on_one_day(evaluate):
    log = csv([("a", 1, "", f"2026-10-{day}T02:30Z", 3) for day in (24, 25)])
    evaluate(log, "--zone", "Europe/Berlin")
    assert "Nothing to score" in evaluate.output
    evaluate(log)
    assert "on a later day: 1" in evaluate.output
    with pytest.raises(BadInput, match="no time zone"):
        evaluate(log, "--zone", "Berlin")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("learner,item,when,rating\na,1,1,3", "no header"),
        (csv([]), "no reviews"),
        (csv([("a", 1, "", 1, 3), ("a", 1, "", 2, 0)]), "line 3: the rating '0'"),
        (csv([("a", 1, "", "01/02/2026", 3)]), "line 2: the time '01/02/2026'"),
        (csv([("a", 1, "", "1.7E+09", 3)]), "all their digits"),
        (csv([("a", "", "", 1, 3)]), "line 2: the item is missing"),
        (csv([("a", 1, "sums", "hard", 1, 3)]), "more cells"),
        ("item,card_id,time,rating\n1,1,1,3", "two columns"),
    ],
)
def test_a_bad_log_is_refused_with_the_cause(evaluate, text, message):
    with pytest.raises(BadInput, match=message):
        evaluate(text)


def test_scores_agree_with_scikit_learn():
    dice = random.Random(0)
    chances = [dice.randint(1, 9) / 10 for _ in range(300)]
    outcomes = [dice.random() < chance for chance in chances]
    scores = score(chances, outcomes)
    assert scores.log_loss == pytest.approx(log_loss(outcomes, chances))
    assert scores.auc == pytest.approx(roc_auc_score(outcomes, chances))
    assert score([0.9] * 4, [True, True, True, False]).calibration_error == pytest.approx(0.15)
    assert score([0.9], [True]).auc is None
