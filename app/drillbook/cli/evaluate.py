"""`drillbook evaluate` and `drillbook rebuild`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from drillbook.cli.database import opened

app = typer.Typer()

Chances = list[float | None]


@app.command()
def evaluate(
    log: Annotated[Path, typer.Argument(metavar="LOG.csv")],
    predictions: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Write each row's predicted chance, a line for each."),
    ] = None,
    zone: Annotated[str, typer.Option(help="The zone whose days begin at 04:00.")] = "UTC",
) -> None:
    """Replay a review log through the scheduler's model, and score it beside plain FSRS.

    The columns are learner,item,topic,time,rating or card_id,review_time,review_rating.
    """
    from zoneinfo import available_timezones

    from drillbook.errors import BadInput
    from drillbook.exchange.tables.review_log import read_log
    from drillbook.scheduling.model.replay import replay

    if zone != "UTC" and zone not in available_timezones():
        raise BadInput(f"There is no time zone {zone!r}. Give one like Europe/Berlin.")
    if predictions and predictions.exists() and predictions.samefile(log):
        raise BadInput("The predictions would overwrite the log. Name another file.")
    rows = read_log(log, zone)
    model, by_item, by_topic = replay(rows, zone)
    if predictions:
        predictions.write_text("".join("\n" if p is None else f"{p:.6f}\n" for p in model))

    skipped = model.count(None)
    typer.echo(
        f"Reviews: {len(rows) - skipped:,}. Learners: {len({row.learner for row in rows}):,}."
        + (f" Rows with rating 0, left out: {skipped:,}." if skipped else "")
    )
    comparisons = (
        ("First answers to an item on a later day", "Plain FSRS", by_item),
        ("First answers in a topic on a later day", "Plain FSRS", by_topic),
        ("Rows with a baseline", "Baseline", [row.baseline for row in rows]),
    )
    successes = [row.rating > 1 for row in rows]
    lines = [line for each in comparisons for line in _compare(*each, model, successes)]
    typer.echo("\n".join(lines) or "Nothing to score: nothing is answered again on a later day.")


def _compare(
    title: str, rival: str, theirs: Chances, ours: Chances, successes: list[bool]
) -> Iterator[str]:
    from drillbook.scheduling.model.replay import score

    rows = [i for i, pair in enumerate(zip(ours, theirs, strict=True)) if None not in pair]
    if not rows:
        return
    outcomes = [successes[i] for i in rows]
    mine, other = (score((chances[i] for i in rows), outcomes) for chances in (ours, theirs))
    yield f"\n{title}: {len(rows):,}"
    yield f"  {'':12}{'Log loss':>10}{'AUC':>8}{'Calibration error':>19}"
    for name, scores in (("Drillbook", mine), (rival, other)):
        auc = "-" if scores.auc is None else f"{scores.auc:.4f}"
        yield f"  {name:12}{scores.log_loss:10.4f}{auc:>8}{scores.calibration_error:19.4f}"
    change = mine.log_loss / other.log_loss - 1
    yield f"  Drillbook's log loss is {abs(change):.2%} {'lower' if change < 0 else 'higher'}."
    yield f"  {'Predicted':12}{'Drillbook: rows':>17}{'right':>7}{rival + ': rows':>18}{'right':>7}"
    columns = [{(b.low, b.high): b for b in scores.bands} for scores in (mine, other)]
    for low, high in sorted(columns[0] | columns[1]):
        cells = (
            f"{band.rows:{width},}{band.observed:7.1%}" if band else f"{0:{width}}{'-':>7}"
            for width, band in zip((17, 18), (c.get((low, high)) for c in columns), strict=True)
        )
        yield f"  {f'{low:.0%} to {high:.0%}':12}{''.join(cells)}"


@app.command()
def rebuild(
    course: Annotated[
        str | None, typer.Option(metavar="ID", help="By default, every course.")
    ] = None,
) -> None:
    """Derive every schedule afresh from the stored answers.

    A running server cannot take answers meanwhile: stop it first if the course is large.
    """
    from drillbook.attempts.rebuild import rebuild as rebuild_course
    from drillbook.store.tables.courses import course as courses

    with opened() as database:
        with database.transaction() as db:
            ids = [course] if course else [row.id for row in db.find(courses)]
        for id in ids:
            typer.echo(f"{id}: rebuilt from {database.run(rebuild_course, id):,} answers")
