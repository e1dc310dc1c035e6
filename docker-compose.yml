# docker compose up                                                one container, on port 2567
# DOMAIN=duel.example.org docker compose --profile cluster up      two processes behind HTTPS
# Settings come from the shell or from a .env file beside this one; see docs/server.md.
name: hedgerow

x-settings: &settings
  CONTENT_DIR: /content
  LOG_LEVEL: ${LOG_LEVEL:-}
  TELNET_PORT: ${TELNET_PORT:-}
  REPLAY_DAYS: ${REPLAY_DAYS:-}
  DRAIN_SECONDS: ${DRAIN_SECONDS:-120}
  MAX_ROOMS: ${MAX_ROOMS:-}
  MAX_ROOMS_PER_ADDRESS: ${MAX_ROOMS_PER_ADDRESS:-}
  MAX_SOCKETS_PER_ADDRESS: ${MAX_SOCKETS_PER_ADDRESS:-}
  MAX_REQUESTS_PER_MINUTE: ${MAX_REQUESTS_PER_MINUTE:-}
  MAX_MESSAGE_BYTES: ${MAX_MESSAGE_BYTES:-}
  MAX_MESSAGES_PER_SECOND: ${MAX_MESSAGES_PER_SECOND:-}
  MAX_BACKLOG_BYTES: ${MAX_BACKLOG_BYTES:-}

x-content: &content
  type: bind
  source: ${CONTENT_DIR:-./content}
  target: /content
  read_only: true
  # A mistyped folder would otherwise be created empty, and the stock rules served from it.
  bind:
    create_host_path: false

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-game: &game
  <<: *service
  build: .
  # The time that bouts are given, and half a minute more to save them.
  stop_grace_period: ${DRAIN_SECONDS:-120}s30s
  cap_drop: [ALL]
  ulimits:
    nofile: 65536

x-clustered-game: &clustered-game
  <<: *game
  profiles: [cluster]
  environment:
    <<: *settings
    PUBLIC_URL: https://${DOMAIN:-localhost}/
    REDIS_URL: redis://redis:6379
    DATABASE_URL: postgres://hedgerow@postgres/hedgerow
    # Outside the URL, where a / or a # in it would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:-hedgerow}
    # These publish no port, so only the proxy can reach them.
    TRUSTED_PROXIES: uniquelocal
  volumes:
    - *content
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy
    # Compose stops in reverse, so the proxy stays up while the last bouts finish.
    proxy:
      condition: service_started

services:
  game:
    <<: *game
    # The empty profile is the one in force when none is named.
    profiles: [""]
    environment:
      <<: *settings
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      DATABASE_URL: ${DATABASE_URL:-}
    ports:
      - ${PORT:-2567}:2567
    volumes:
      - data:/data
      - *content

  game-1: *clustered-game
  game-2: *clustered-game

  proxy:
    <<: *service
    profiles: [cluster]
    image: caddy:2.11
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      GAME_SERVERS: game-1:2567 game-2:2567
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:7
    # It holds only what the game processes write again when it restarts.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    <<: *service
    profiles: [cluster]
    image: postgres:17
    environment:
      POSTGRES_USER: hedgerow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-hedgerow}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hedgerow]
      interval: 5s

volumes:
  data:
  certificates:
  postgres:
