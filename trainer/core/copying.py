"""Copies every row between two databases of one format, whatever their kinds."""

from sqlalchemy import JSON, Connection, MetaData, Table, func, select

_BATCH = 2_000


def replace_rows(source: Connection, target: Connection) -> None:
    """Inside a transaction on each. Tables are read off the databases, so any format will do."""
    originals = {table.name: table for table in _tables(source)}
    tables = _tables(target)
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        rows = source.execute(select(originals[table.name]).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        if target.dialect.name == "postgresql":
            _carry_on_numbering(target, table)


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=bool(column.nullable))
    return metadata.sorted_tables


def _carry_on_numbering(connection: Connection, table: Table) -> None:
    column = table.autoincrement_column
    if column is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))
