# Needs POSTGRES_PASSWORD in .env. Sprigbook's health check is in the Dockerfile. See docs/operators/running.md.
services:
  sprigbook:
    build: .
    restart: unless-stopped
    # Requests in progress get 8 seconds, and the database is closed after that.
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    ports:
      # On every interface, past the host's firewall, unless PUBLISH_HOST names one.
      - '${PUBLISH_HOST:+${PUBLISH_HOST}:}${PORT:-4000}:4000'
    environment:
      DATABASE_URL: postgres://sprigbook@postgres/sprigbook
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4000}}
      # Passed on if they are set.
      SMTP_URL:
      MAIL_FROM:
      TRUST_PROXY:
      PUBLISH_HOST:
      CORS_ORIGINS:
      BIN_DAYS:
      MAX_IMPORT_MB:
      LOG_LEVEL:
      S3_BUCKET:
      S3_ENDPOINT:
      AWS_REGION:
      AWS_ACCESS_KEY_ID:
      AWS_SECRET_ACCESS_KEY:
      BACKUP_TO:
      BACKUP_KEEP_DAILY:
      BACKUP_KEEP_WEEKLY:
      BACKUP_KEEP_MONTHLY:
      BACKUP_S3_ENDPOINT:
      BACKUP_S3_REGION:
      BACKUP_S3_ACCESS_KEY_ID:
      BACKUP_S3_SECRET_ACCESS_KEY:
      BACKUP_KEY:
      MAP_TILES_URL:
      MAP_TILES_CREDIT:
      ALLOWED_PRIVATE_HOSTS:
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      OIDC_NAME:
      OIDC_SCOPES:
      OIDC_GROUPS_CLAIM:
      OIDC_SIGN_UP:
      OIDC_ADMIN_GROUP:
      PASSWORD_SIGN_IN:
      METRICS_PORT:
      METRICS_HOST:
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
