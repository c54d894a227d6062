"""A bundled derivation, graded on what students would type."""

from drillbook.content import draw


def assert_routes(items, routes, *, bare_result="invalid"):
    """`routes` is named after its item. From a variant's parameters it gives honest routes, which
    must pass, and last the bare result."""
    for seed in range(4):
        variant = draw(items[routes.__name__.replace("_", "-")], seed)
        key = next(part.key for part in variant.parts if part.key.type == "steps")
        *honest, bare = routes(**variant.params)
        for route in honest:
            grade = key.grade(route)
            assert grade.status == "correct", (route, grade.feedback)
        assert key.grade(bare).status == bare_result, bare
