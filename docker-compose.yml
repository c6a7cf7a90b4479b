# Needs POSTGRES_PASSWORD in .env. See docs/running.md.
services:
  sprigbook:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-4000}:4000'
    environment:
      DATABASE_URL: postgres://sprigbook:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/sprigbook
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4000}}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sprigbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'sprigbook']
      interval: 5s
      retries: 20

volumes:
  data:
  postgres:
