"""Exact search inside PostgreSQL, where it has pgvector.

The vectors get a second form, in a generated column of their own row. So PostgreSQL keeps it in step whoever writes,
it is erased and scrubbed with the row, and no migration or backup knows of it. It has no index.
"""

import logging
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Float, select, text, type_coerce
from sqlalchemy.exc import DBAPIError

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.roster import count_households
from hearthkeep.core.records.reading import visible_to
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.tables import embeddings
from hearthkeep.errors import without_words
from hearthkeep.store.database import Database
from hearthkeep.store.transaction import Transaction

# Half precision holds these whole numbers exactly. It came with pgvector 0.7.
_INSTALLED_IN = text(
    "SELECT typnamespace::regnamespace::text FROM pg_type JOIN pg_extension ON extnamespace = typnamespace"
    " WHERE extname = 'vector' AND typname = 'halfvec'"
)
_IN_USE_FROM = text(
    "SELECT typnamespace::regnamespace::text FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid"
    " WHERE attrelid = 'embeddings'::regclass AND attname = 'halfvecs'"
)
_MAY_INSTALL = text(
    "SELECT 1 FROM pg_available_extensions, pg_roles"
    " WHERE name = 'vector' AND installed_version IS NULL AND rolname = current_user AND rolsuper"
)
# The bytes are a width, and then a row of signed bytes for each chunk. pgvector takes no more than 16,000 in a row.
_UNPACKING = """
CREATE OR REPLACE FUNCTION unpacked_halfvecs(packed bytea) RETURNS {schema}.halfvec[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE width int := get_byte(packed, 0) + 256 * get_byte(packed, 1);
BEGIN
    RETURN ARRAY(
        SELECT ARRAY(
            SELECT (get_byte(packed, generate_series(start, start + width - 1)) # 128) - 128
        )::{schema}.halfvec
        FROM generate_series(2, length(packed) - 1, width) AS start WHERE width <= 16000
    );
END $$
"""
# Rows are kept whole, up to a page, since a search reads all of each. Statistics would keep samples of erased ones.
_ADDING = """
ALTER TABLE embeddings SET (toast_tuple_target = 8160),
ADD COLUMN halfvecs {schema}.halfvec[] GENERATED ALWAYS AS (unpacked_halfvecs(vectors)) STORED,
ALTER halfvecs SET STATISTICS 0
"""
_NEAREST_CHUNK = """(
    SELECT greatest(1 - min({schema}.cosine_distance(chunk, (SELECT CAST(:asked AS {schema}.halfvec)))), 0)
    FROM unnest(halfvecs) AS chunk
)"""

log = logging.getLogger(__name__)


def take_up_pgvector(database: Database) -> None:
    """Adding the column rewrites the table. So in a database with households, the operator installs the extension."""
    if database.file:
        return
    with database.read() as tx:
        if pgvector_schema(tx) or not (tx.execute(_INSTALLED_IN).scalar() or _is_ours_to_install(tx)):
            return
    try:
        with database.write(None) as tx:
            if _is_ours_to_install(tx):
                tx.connection.exec_driver_sql("CREATE EXTENSION vector SCHEMA public")
            if (schema := tx.execute(_INSTALLED_IN).scalar()) and not pgvector_schema(tx):
                for statement in (_UNPACKING, _ADDING):
                    tx.connection.exec_driver_sql(statement.format(schema=schema))
    except DBAPIError as error:
        log.warning("Going on without pgvector, which could not be set up: %s", without_words(error))


def pgvector_schema(tx: Transaction) -> str | None:
    """None where it is not in use. It is asked afresh, since the extension may come or go while a server runs."""
    return tx.execute(_IN_USE_FROM).scalar() if tx.connection.dialect.name == "postgresql" else None


def visible_cosines(caller: Caller, model: str, vector: Vectors, schema: str, tx: Transaction) -> dict[str, float]:
    """For each embedded record that the caller may see, that of its nearest chunk, and no less than zero."""
    nearest = type_coerce(
        text(_NEAREST_CHUNK.format(schema=schema)).bindparams(asked=str(vector.tolist())), Float[float]
    )
    query = select(records.c.id, nearest).select_from(records.join(embeddings)).where(visible_to(caller))
    query = query.where(embeddings.c.household_id == caller.household.id, embeddings.c.model == model)
    rows: Sequence[Any] = tx.execute(query.where(embeddings.c.vectors.is_not(None))).all()
    return dict(rows)


def _is_ours_to_install(tx: Transaction) -> bool:
    return not count_households(tx) and tx.execute(_MAY_INSTALL).first() is not None
