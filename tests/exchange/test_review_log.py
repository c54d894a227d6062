from drillbook.exchange.tables.review_log import read_log


def test_a_log_may_have_every_cell_in_quotes(tmp_path):
    (log := tmp_path / "log.csv").write_text('"item","time","rating"\n"a, b","1700000000","3"\n')
    assert [(r.item, r.at, r.rating) for r in read_log(log)] == [("a, b", 1_700_000_000, 3)]
