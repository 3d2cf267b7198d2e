"""Alembic runs this file. The connection, and the transaction around it, are the caller's."""

from typing import Literal

from alembic import context

from hearthkeep.store.schema import Moment, metadata


def _render(kind: str, item: object, _: object) -> str | Literal[False]:
    """A migration must not change when our own types do."""
    return "sa.DateTime()" if isinstance(item, Moment) else False


context.configure(context.config.attributes["connection"], target_metadata=metadata, render_item=_render)
context.run_migrations()
