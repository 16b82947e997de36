import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from voiceform.store.sqlite import SqliteDatabase

AS_SQLITE = {
    "text": "TEXT",
    "timestamp with time zone": "TEXT",
    "bigint": "INTEGER",
    "boolean": "INTEGER",
    "double precision": "REAL",
    "bytea": "BLOB",
}
OURS = "m.type = 'table' AND m.name NOT LIKE '%sqlite%'"


def test_both_engines_have_the_same_tables_columns_indexes_and_references(postgres):
    SqliteDatabase(Path("one.db")).close()
    with closing(sqlite3.connect("one.db")) as lite, psycopg.connect(postgres) as server:
        columns = server.execute("""
            SELECT table_name, column_name, data_type, is_nullable = 'NO' FROM information_schema.columns
            WHERE table_schema = 'public' AND table_name != '_voiceform_migrations'
            ORDER BY table_name, ordinal_position
        """)
        assert [
            (table, name, AS_SQLITE[kind], needed) for table, name, kind, needed in columns
        ] == lite.execute(f"""
            SELECT m.name, c.name, c.type, c."notnull" OR c.pk OR c.name = 'serial'
            FROM sqlite_master AS m, pragma_table_info(m.name) AS c WHERE {OURS} ORDER BY m.name, c.cid
        """).fetchall()

        indexes = server.execute("SELECT indexname, indexdef LIKE 'CREATE UNIQUE%' FROM pg_indexes")
        named = lite.execute(f"""
            SELECT i.name, i."unique" FROM sqlite_master AS m, pragma_index_list(m.name) AS i
            WHERE {OURS} AND origin = 'c'
        """)
        assert set(named) - set(indexes) == set()

        references = server.execute("""
            SELECT conrelid::regclass::text, confrelid::regclass::text,
                CASE confdeltype WHEN 'c' THEN 'CASCADE' WHEN 'n' THEN 'SET NULL' ELSE 'NO ACTION' END
            FROM pg_constraint WHERE contype = 'f'
        """)
        assert sorted(references) == sorted(
            lite.execute(f"""
                SELECT m.name, f."table", on_delete
                FROM sqlite_master AS m, pragma_foreign_key_list(m.name) AS f WHERE {OURS}
            """)
        )
