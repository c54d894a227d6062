"""The OpenAPI description takes its words from the docstrings of fields."""

from drillbook.contracts.accounts import NewToken
from drillbook.contracts.authoring import Search
from drillbook.contracts.classroom import Members


def test_a_schema_describes_its_own_fields_and_those_it_inherits():
    fields = Members.model_json_schema()["properties"]
    assert fields["people"]["description"].startswith("Instructors, assistants")
    assert fields["page"]["description"] == "Counted from 1."


def test_a_field_without_a_docstring_has_no_description():
    assert "description" not in NewToken.model_json_schema()["properties"]["label"]


def test_a_query_parameter_is_described_on_its_field():
    assert Search.model_fields["retired"].description == "List the retired items instead."
