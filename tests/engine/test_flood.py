from msw.engine.flood import flood


def test_it_spreads_ring_by_ring_and_stays_on_the_board():
    counts = [[0, 0, 0], [0, 0, 0]]
    assert flood(counts, (0, 0)) == [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2)]
    assert flood(counts, (1, 2)) == [(1, 2), (0, 1), (0, 2), (1, 1), (0, 0), (1, 0)]


def test_it_opens_a_number_and_stops_there():
    assert flood([[0, 1, -1, 1, 0]], (0, 0)) == [(0, 0), (0, 1)]


def test_it_does_not_pass_a_blocked_cell_and_only_reads_them():
    blocked = {(0, 2)}
    assert flood([[0, 0, 0, 0]], (0, 0), blocked) == [(0, 0), (0, 1)]
    assert blocked == {(0, 2)}
