from drillbook.markup.cache import HtmlCache


def test_what_is_in_use_stays_and_the_rest_is_dropped():
    cache = HtmlCache(100_000)
    cache.get(("used",), lambda: "first")
    for number in range(200):
        cache.get((str(number),), lambda: "x" * 1000)
        assert cache.get(("used",), lambda: "again") == "first"
    assert cache.get(("0",), lambda: "again") == "again"


def test_a_long_text_is_not_kept():
    cache = HtmlCache(100_000)
    cache.get(("long",), lambda: "x" * 50_000)
    assert cache.get(("long",), lambda: "again") == "again"
