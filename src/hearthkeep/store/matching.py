"""Looking for a word in a column of text, whatever its case."""

import re
from typing import Any

from sqlalchemy import ColumnElement, Text
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Caseless(FunctionElement[str]):
    type = Text()
    inherit_cache = True


@compiles(_Caseless)
def _lowered(text: _Caseless, compiler: SQLCompiler, **options: Any) -> str:
    return f"lower({compiler.process(text.clauses, **options)})"


@compiles(_Caseless, "sqlite")
def _as_it_is(text: _Caseless, compiler: SQLCompiler, **options: Any) -> str:
    """Its LIKE ignores case just as far as its lower() does, and lowering every row takes longer than the search."""
    return compiler.process(text.clauses, **options)


def holds(column: ColumnElement[str], word: str) -> ColumnElement[bool]:
    escaped = re.sub("[%_/]", r"/\g<0>", word)
    return _Caseless(column).like(_Caseless(f"%{escaped}%"), escape="/")
