# The parts of docker-compose.yml's services that depend on what the host has set, or on which compose he runs.
services:
  # Here, and as a list, because podman-compose would otherwise take it for the host's own CONTENT_DIR.
  clustered: &server
    environment: [CONTENT_DIR=/content]

  single:
    <<: *server
    ports: ["${HOST:+${HOST}:}${PORT:-2567}:2567"]

  # A profile can only add services, so it is DOMAIN that takes the single container away.
  single-replaced:
    <<: *server
    profiles: [single]

  proxy:
    ports: ["${HOST:+${HOST}:}80:80", "${HOST:+${HOST}:}443:443"]

  # podman-compose leaves `:+` as it stands, and so finds these. To Podman, unlike Docker, 0.0.0.0 includes IPv6.
  single${DOMAIN:+-replaced}:
    <<: *server
    ports: ["${HOST:-0.0.0.0}:${PORT:-2567}:2567"]

  proxy${HOST:+}:
    ports: ["${HOST:-0.0.0.0}:80:80", "${HOST:-0.0.0.0}:443:443"]
