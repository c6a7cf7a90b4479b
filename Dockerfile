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
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["sprigbook"]
