#!/bin/sh
# Starts `redis` or `postgres` in its official image, with a password that this site made for itself.
# The game's processes read it from PASSWORDS_DIR.
set -eu

file="$PASSWORDS_DIR/$1"
password=${CHOSEN_PASSWORD:-none}
[ "$password" != none ] || password=$(cat "$file" 2>/dev/null || true)
[ -n "$password" ] || password=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
printf %s "$password" >"$file.new"
chmod 644 "$file.new"
mv "$file.new" "$file"

case $1 in
redis)
  # No saving: it holds only what the game's processes write again when it restarts.
  exec docker-entrypoint.sh redis-server - <<EOF
requirepass $password
save ""
EOF
  ;;
postgres)
  # The image sets a password only in a new database. One that exists is brought into line before it listens.
  if [ -s "$PGDATA/PG_VERSION" ]; then
    printf "ALTER ROLE CURRENT_USER PASSWORD '%s'\n" "$(printf %s "$password" | sed "s/'/''/g")" |
      gosu postgres postgres --single -c exit_on_error=on "$POSTGRES_USER" >/dev/null
  fi
  export POSTGRES_PASSWORD="$password"
  exec docker-entrypoint.sh postgres
  ;;
esac
