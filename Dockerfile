FROM node:24-slim AS build
WORKDIR /src
COPY package.json package-lock.json ./
COPY packages/shared/package.json packages/shared/
COPY packages/server/package.json packages/server/
COPY packages/client/package.json packages/client/
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.mjs server client
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# What pruning leaves and the server never loads: links to the source, and the schema package's optional compiler.
RUN rm -rf node_modules/@hedgerow node_modules/typescript node_modules/@typescript && mkdir data
# COPY keeps the clone's modes, which a strict umask closes to the user that the server runs as.
RUN chmod -R a+rX package.json LICENSE content dist && chmod 755 deploy/hedgerow.sh

FROM node:24-slim
WORKDIR /app
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/content content
COPY --from=build /src/dist dist
COPY --from=build /src/deploy/hedgerow.sh /usr/local/bin/hedgerow
# A new volume takes its owner from the folder that it covers.
COPY --from=build --chown=node:node /src/data /data
ENV NODE_ENV=production PORT=2567 DATA_DIR=/data
USER node
EXPOSE 2567
# An upgrade copies and migrates the database before the server listens. The first success ends the wait.
HEALTHCHECK --interval=15s --timeout=5s --start-period=10m CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
# No shell and no npm in between: Node itself gets SIGTERM.
ENTRYPOINT ["node", "dist/server/main.js"]
CMD ["serve"]
