#!/bin/sh
# The image's `hedgerow` command: the server's own, given what compose cannot work out for it.
set -eu

# podman-compose 1.3 passes NAME=${NAME:-default} on as it stands, where the host has not set NAME.
for name in $(env | sed -n 's/^\([A-Z_]*\)=${\1:-.*}$/\1/p'); do
  export "$name=$(printenv "$name" | sed 's/^[^-]*-//; s/}$//')"
done

is_set() { printenv "$1" | grep -q '[^ ]'; }

if [ "${1:-}" = serve ] && is_set DOMAIN; then
  # podman-compose cannot leave the single container out of a cluster, and would restart it if it exited.
  sleep infinity >/dev/null 2>&1 &
  trap 'kill $!; exit 0' TERM INT
  echo "DOMAIN is set, so this site is the cluster's to serve: start it with --profile cluster."
  wait
fi

# A clone made under a strict umask is closed to this user. The image has a copy of its content.
if is_set CONTENT_DIR && ! is_set HOST_CONTENT_DIR && [ -n "$(find "$CONTENT_DIR" ! -readable -print -quit 2>&1)" ]; then
  echo "Using the content that the image was built with. For edits to apply at once: chmod -R a+rX content" >&2
  unset CONTENT_DIR
fi

# Written by start-store.sh. A password in DATABASE_URL comes before PGPASSWORD.
if is_set PASSWORDS_DIR; then
  PGPASSWORD=$(cat "$PASSWORDS_DIR/postgres")
  REDIS_URL="redis://:$(cat "$PASSWORDS_DIR/redis")@${REDIS_URL#redis://}"
  export PGPASSWORD REDIS_URL
fi

exec node dist/server/main.js "$@"
