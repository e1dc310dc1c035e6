# docker compose up                                                one container, on port 2567
# DOMAIN=duel.example.org docker compose --profile cluster up      two processes behind HTTPS
# docker compose --profile cluster down                            stops either
# Settings come from the shell or from a .env file beside this one; see docs/hosting.md.
# There is no `name`, so that each clone is a site of its own, named after its folder.

# The server takes a blank as unset. It is a space because podman-compose 1.0 cannot read an empty default.
x-settings: &settings
  LOG_LEVEL: ${LOG_LEVEL:- }
  TELNET_PORT: ${TELNET_PORT:- }
  REPLAY_DAYS: ${REPLAY_DAYS:- }
  DRAIN_SECONDS: ${DRAIN_SECONDS:- }
  METRICS_TOKEN: ${METRICS_TOKEN:- }
  WORD_FILTER: ${WORD_FILTER:- }
  MAX_ROOMS: ${MAX_ROOMS:- }
  MAX_ROOMS_PER_ADDRESS: ${MAX_ROOMS_PER_ADDRESS:- }
  MAX_SOCKETS_PER_ADDRESS: ${MAX_SOCKETS_PER_ADDRESS:- }
  MAX_REQUESTS_PER_MINUTE: ${MAX_REQUESTS_PER_MINUTE:- }
  MAX_MESSAGE_BYTES: ${MAX_MESSAGE_BYTES:- }
  MAX_MESSAGES_PER_SECOND: ${MAX_MESSAGES_PER_SECOND:- }
  MAX_BACKLOG_BYTES: ${MAX_BACKLOG_BYTES:- }
  # For deploy/hedgerow.sh, as are DOMAIN and PASSWORDS_DIR below.
  HOST_CONTENT_DIR: ${CONTENT_DIR:- }

x-cluster-settings: &cluster-settings
  <<: *settings
  PUBLIC_URL: https://${DOMAIN:-localhost}/
  REDIS_URL: redis://redis:6379
  DATABASE_URL: ${DATABASE_URL:-postgres://hedgerow@postgres/hedgerow}
  PASSWORDS_DIR: /passwords
  # These publish no port, so only the proxy can reach them.
  TRUSTED_PROXIES: uniquelocal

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
    driver: json-file
    options:
      max-size: 20m
      max-file: "5"

x-game: &game
  <<: *service
  build: .
  entrypoint: [hedgerow]
  command: [serve]
  # The time that bouts are given, and half a minute more to save them.
  stop_grace_period: ${DRAIN_SECONDS:-120}s30s
  cap_drop: [ALL]
  ulimits:
    nofile: 65536

x-clustered-game: &clustered-game
  <<: *game
  profiles: [cluster]
  extends: { file: deploy/layouts.yml, service: clustered }
  networks: [default, stores]
  volumes:
    - data:/data
    - *content
    - passwords:/passwords:ro
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy
    # Compose stops in reverse, so the proxy stays up while the last bouts finish.
    proxy:
      condition: service_started

x-store: &store
  <<: *service
  profiles: [cluster]
  entrypoint: [sh, /start-store.sh]
  networks: [stores]

services:
  game:
    <<: *game
    # Published on HOST and PORT, unless DOMAIN is set and the cluster takes its place.
    extends: { file: deploy/layouts.yml, service: "single${DOMAIN:+-replaced}" }
    environment:
      <<: *settings
      DOMAIN: ${DOMAIN:- }
      PUBLIC_URL: ${PUBLIC_URL:- }
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:- }
      DATABASE_URL: ${DATABASE_URL:- }
    volumes:
      - data:/data
      - *content

  # By itself each would announce its address on `stores`, where the proxy cannot follow.
  game-1:
    <<: *clustered-game
    environment: { <<: *cluster-settings, PEER_HOST: game-1 }
  game-2:
    <<: *clustered-game
    environment: { <<: *cluster-settings, PEER_HOST: game-2 }

  proxy:
    <<: *service
    profiles: [cluster]
    image: docker.io/library/caddy:2.11
    # Published on HOST, at ports 80 and 443.
    extends: { file: deploy/layouts.yml, service: "proxy${HOST:+}" }
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      GAME_SERVERS: game-1:2567 game-2:2567
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  redis:
    <<: *store
    image: docker.io/library/redis:7
    command: [redis]
    environment:
      PASSWORDS_DIR: /passwords
    volumes:
      - ./deploy/start-store.sh:/start-store.sh:ro
      - passwords:/passwords
    healthcheck:
      test: [CMD-SHELL, 'REDISCLI_AUTH=$$(cat "$$PASSWORDS_DIR/redis") redis-cli ping | grep -q PONG']
      interval: 5s

  postgres:
    <<: *store
    image: docker.io/library/postgres:17
    command: [postgres]
    environment:
      PASSWORDS_DIR: /passwords
      POSTGRES_USER: hedgerow
      CHOSEN_PASSWORD: ${POSTGRES_PASSWORD:-none}
    volumes:
      - ./deploy/start-store.sh:/start-store.sh:ro
      - passwords:/passwords
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hedgerow]
      interval: 5s
      # A first start or a recovery can take minutes on a slow disk. The first success ends the wait.
      start_period: 10m

networks:
  default:
    # Without it the engine relays IPv6 visitors itself, and they all arrive from one address.
    enable_ipv6: ${IPV6:-true}
  stores:
    internal: true

volumes:
  data:
  certificates:
  passwords:
  postgres:
