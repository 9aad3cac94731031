"""Running a server: serving, backups, and moving to PostgreSQL."""
