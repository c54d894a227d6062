"""The base of every wire model."""

import ast
import inspect
from datetime import UTC, datetime
from functools import cache
from itertools import pairwise

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

PREFIX = "/api/v1"


class Model(BaseModel):
    """A reply. Unknown fields are ignored, so that a client outlives a server's upgrade."""

    model_config = ConfigDict(frozen=True)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        """Describes each field by its docstring. Pydantic would read them all at every start."""
        schema = handler(core)
        for name, field in handler.resolve_ref_schema(schema)["properties"].items():
            owner = next(base for base in cls.__mro__ if name in inspect.get_annotations(base))
            if issubclass(owner, Model) and (text := _docstrings(owner).get(name)):
                field.setdefault("description", text)
        return schema


class Form(Model):
    """A request. Unknown fields are refused, so that a misspelt one is noticed."""

    model_config = ConfigDict(extra="forbid")


class QueryForm(Form):
    """A request's query. FastAPI describes its parameters from the fields, not from the schema."""

    model_config = ConfigDict(use_attribute_docstrings=True)


@cache
def _docstrings(model: type[Model]) -> dict[str, str]:
    return {
        ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(text.value))
        for node in ast.parse(inspect.getsource(model)).body
        for field, text in pairwise(ast.iter_child_nodes(node))
        if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
    }


class Paged(Model):
    page: int
    """Counted from 1."""
    pages: int
    total: int
    """The rows on all the pages."""


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
