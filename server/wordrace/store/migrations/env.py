"""Run by Alembic, on the connection that `store/migrate.py` hands it."""

from alembic import context

from wordrace.store.tables import RoomRow

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=RoomRow.metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
