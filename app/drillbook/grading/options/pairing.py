"""Maximum matching in a bipartite graph, by augmenting paths."""

from collections.abc import Sequence


def pair_off(partners: Sequence[Sequence[int]]) -> set[int]:
    """The most rows that can each be given a different one of their `partners`."""
    taken_by: dict[int, int] = {}

    def place(row: int, tried: set[int]) -> bool:
        # Free partners come first, which keeps the paths short when many rows are alike.
        for partner in sorted(partners[row], key=taken_by.__contains__):
            if partner not in tried:
                tried.add(partner)
                if partner not in taken_by or place(taken_by[partner], tried):
                    taken_by[partner] = row
                    return True
        return False

    return {row for row in range(len(partners)) if place(row, set())}
