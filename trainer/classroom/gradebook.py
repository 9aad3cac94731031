from trainer.classroom.marks import exports, reports, topics, views  # noqa: F401
