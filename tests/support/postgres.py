"""Throwaway databases on the PostgreSQL that HEXSPOKE_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager

from sqlalchemy import make_url

SERVER = os.environ.get("HEXSPOKE_TEST_POSTGRES")


@contextmanager
def fresh_database(copy_of=None):
    import psycopg

    name = f"hexspoke_{secrets.token_hex(6)}"
    with psycopg.connect(SERVER, autocommit=True) as admin:
        template = make_url(copy_of).database if copy_of else "template1"
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
