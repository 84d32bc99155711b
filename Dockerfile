# Untested: this image has not been built or run.
FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/content content
RUN mkdir /data && chown node /data
USER node
ENV NODE_ENV=production MAKIMONO_HOST=0.0.0.0 MAKIMONO_PORT=4680 MAKIMONO_DATA=/data
VOLUME /data
EXPOSE 4680
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MAKIMONO_PORT}/api/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
