"""A model whose schema describes each field by the docstring below it.

Pydantic's own `use_attribute_docstrings` reads the source as each class is made, which slows every command's start.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema


class Described(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler.resolve_ref_schema(handler(core))
        for name, field in cls.model_fields.items():
            owner = next(each for each in cls.__mro__ if name in inspect.get_annotations(each))
            if docstring := _docstrings_in(owner.__module__).get((owner.__name__, name)):
                schema["properties"][field.alias or name].setdefault("description", docstring)
        return schema


@cache
def _docstrings_in(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    found = {}
    for model in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(model, ast.ClassDef):
            for lines in pairwise(model.body):
                match lines:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(docstring))):
                        found[model.name, field] = inspect.cleandoc(docstring)
    return found
