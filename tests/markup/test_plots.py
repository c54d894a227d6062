import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from drillbook.markup import Plot, PlotAxis, PlotSeries, problems, render


def drawn(*series, **plot):
    return render(Plot(series=list(series), **plot).markdown())


def ticks(html, axis):
    return re.findall(rf'class="{axis}-tick"[^>]*>([^<]*)', html)


def test_points_are_placed_in_proportion():
    html = drawn(PlotSeries(type="points", x=[0, 1, 2], y=[0, 10, 40]))
    assert re.findall(r'cy="([\d.]+)%"', html) == ["100", "75", "0"]
    assert ticks(html, "y") == ["0", "10", "20", "30", "40"]


def test_a_log_axis_spaces_powers_of_ten_evenly():
    html = drawn(
        PlotSeries(type="points", x=[1, 10, 100], y=[1, 2, 3]), x=PlotAxis(label="n", log=True)
    )
    left, middle, right = map(float, re.findall(r'cx="([\d.]+)%"', html))
    assert middle - left == pytest.approx(right - middle, abs=0.02)
    assert ticks(html, "x") == ["1", "10", "100"]
    assert "n (log scale)" in html


def test_bars_grow_from_zero():
    html = drawn(PlotSeries(type="bars", x=["a", "b"], y=[30, 40]))
    assert re.findall(r'height="([\d.]+)%"', html) == ["75", "100"]


def test_series_differ_by_more_than_colour_and_share_a_table():
    html = drawn(
        PlotSeries(label="Training", x=[1, 2], y=[0.5, 1 / 3]),
        PlotSeries(label="Validation", x=[1, 2], y=[-2, 1e-7]),
    )
    assert "<circle" in html
    assert "<path" in html
    assert 'viewBox="0 0 100 100"' in html
    assert "style=" not in html
    assert "<th>Training</th><th>Validation</th>" in html
    assert re.findall("<td>([^<]*)", html) == ["1", "0.5", "−2", "2", "0.3333", "10⁻⁷"]


def test_markup_in_labels_stays_text():
    label = '"><script>x</script>\n```'
    html = drawn(PlotSeries(type="bars", label=label, x=[label], y=[1]), title=label)
    assert "<script>" not in re.sub(r'aria-label="[^"]*"', "", html)
    assert html.count("<figure") == 1


def test_maths_in_a_label_is_checked():
    plot = Plot(x=PlotAxis(label=r"$\lamda$"), series=[PlotSeries(x=[1], y=[1])])
    assert "lamda" in problems(plot.markdown())[0]


@pytest.mark.parametrize(
    ("plot", "expected"),
    [
        ({"series": [{"x": [1, 2], "y": [1]}]}, "x has 2 values but y has 1"),
        ({"series": [{"x": [1], "y": [float("nan")]}]}, "finite"),
        ({"y": {"log": True}, "series": [{"x": [1], "y": [0]}]}, "above zero"),
        ({"series": [{"x": [1], "y": [1]}, {"x": ["a"], "y": [1]}]}, "names in every series"),
    ],
)
def test_a_plot_that_cannot_be_drawn_is_refused(plot, expected):
    with pytest.raises(ValidationError, match=expected):
        Plot.model_validate(plot)


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.floats(-1e100, 1e100), min_size=1, max_size=4),
    st.sampled_from(["line", "points", "bars"]),
    st.booleans(),
)
def test_any_finite_values_are_drawn_inside_the_frame(values, kind, log):
    axis = PlotAxis(log=log and min(values) > 1e-300)
    html = drawn(PlotSeries(type=kind, x=values, y=values), x=axis, y=axis)
    places = [float(place) for place in re.findall(r' c?[xy]="([^"]+)%"', html)]
    assert places
    assert all(-0.01 <= place <= 100.01 for place in places)
