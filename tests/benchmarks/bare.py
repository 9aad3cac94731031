"""The yardstick: Flask, SQLAlchemy and waitress, with one route that makes one durable insert."""

import logging
import sys
from pathlib import Path

from flask import Flask, request
from sqlalchemy import create_engine, event
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column
from waitress.server import create_server


class Base(DeclarativeBase):
    pass


class Answer(Base):
    __tablename__ = "answers"

    id: Mapped[int] = mapped_column(primary_key=True)
    answer: Mapped[str]
    ms: Mapped[int]


def serve(data):
    data.mkdir()
    engine = create_engine(f"sqlite:///{data / 'bare.sqlite3'}", connect_args={"timeout": 30})

    @event.listens_for(engine, "connect")
    def configure(connection, _):
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    Base.metadata.create_all(engine)
    app = Flask(__name__)

    @app.post("/answers")
    def answer():
        with Session(engine) as session, session.begin():
            session.add(Answer(**request.json))
        return {"stored": True}

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, host="127.0.0.1", port=0)
    print(f"running at http://127.0.0.1:{server.effective_port}, Ctrl+C stops", flush=True)
    server.run()


if __name__ == "__main__":
    serve(Path(sys.argv[sys.argv.index("--data") + 1]))
