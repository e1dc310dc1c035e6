#!/bin/sh
# Saves a whole backup of a compose site in backups/, under a new name which it prints, or fails and saves nothing.
# Usage: sh deploy/backup.sh [SERVICE]
set -eu
cd "$(dirname "$0")/.."

service=${1:-game}
name=hedgerow-$(date -u +%Y-%m-%dT%H%M%SZ)-$$.db
partial=backups/$name.partial

umask 077
mkdir -p backups
trap 'rm -f "$partial"; docker compose exec -T "$service" rm -f "/tmp/$name" >&2 || true' EXIT
trap 'exit 1' HUP INT TERM

docker compose exec -T "$service" hedgerow backup "/tmp/$name" >&2
docker compose cp "$service:/tmp/$name" "$partial" >&2
sync "$partial"
mv "$partial" "backups/$name"
echo "backups/$name"
