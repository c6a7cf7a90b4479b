FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build \
  && npm ci --omit=dev --ignore-scripts --no-audit --workspace backend --include-workspace-root \
  && rm -rf node_modules/cypress node_modules/@sprigbook

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/backend/dist backend/dist
COPY --from=build /app/backend/data backend/data
COPY --from=build /app/backend/assets backend/assets
COPY --from=build /app/locales locales
COPY --from=build /app/frontend/dist frontend/dist
RUN install -d -o node -g node /data \
  && chmod +x backend/dist/main.js \
  && ln -s /app/backend/dist/main.js /usr/local/bin/sprigbook

ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 4000
# In Bash, since a second Node would take memory that a small machine may not have.
HEALTHCHECK --start-period=60s \
  CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$PORT && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^HTTP/1.1 200' <&3"]
CMD ["sprigbook"]
