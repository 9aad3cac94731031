# PostgreSQL in place of SQLite. Add these two lines to .env:
#   COMPOSE_FILE=compose.yaml:compose.postgres.yaml
#   POSTGRES_PASSWORD=one-of-your-own
services:
  app:
    environment:
      DATABASE_URL: postgresql://hexspoke@postgres/hexspoke
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    logging: { driver: json-file, options: { max-size: 10m, max-file: "3" } }
    environment:
      POSTGRES_USER: hexspoke
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hexspoke]
      interval: 5s
      start_period: 60s
    volumes: [hexspoke-postgres:/var/lib/postgresql/data]

volumes:
  hexspoke-postgres:
