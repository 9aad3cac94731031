"""The yardstick: a Flask route under waitress that makes one durable SQLAlchemy Core insert."""

import logging
import sys
from pathlib import Path

from flask import Flask, request
from sqlalchemy import Column, Integer, MetaData, Table, Text, create_engine, event, insert
from waitress.server import create_server

ANSWERS = Table(
    "answers",
    MetaData(),
    Column("id", Integer, primary_key=True),
    Column("answer", Text),
    Column("ms", Integer),
)


def serve(data):
    data.mkdir()
    engine = create_engine(f"sqlite:///{data / 'bare.sqlite3'}", connect_args={"timeout": 30})

    @event.listens_for(engine, "connect")
    def configure(connection, _):
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    ANSWERS.metadata.create_all(engine)
    app = Flask(__name__)

    @app.post("/answers")
    def answer():
        with engine.begin() as connection:
            connection.execute(insert(ANSWERS), request.json)
        return {"stored": True}

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, host="127.0.0.1", port=0)
    print(f"running at http://127.0.0.1:{server.effective_port}, Ctrl+C stops", flush=True)
    server.run()


if __name__ == "__main__":
    serve(Path(sys.argv[sys.argv.index("--data") + 1]))
