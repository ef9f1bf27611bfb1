#!/usr/bin/env bash
# How much memory a notebook may take without the host killing the whole container.
set -euo pipefail

host=768 # Gradescope's default; staff can raise it
for file in /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes; do
    # No limit reads as `max`, or as 19 digits.
    if bytes=$(grep -sxE '[0-9]{1,11}' "$file"); then host=$((bytes >> 20)); fi
done
host=${HOST_MEGABYTES:-$host}

# The grader and the libraries get 518 MB, and the sandbox keeps a quarter in reserve.
allowed=$(((host - 518) * 4 / 5))
echo $((allowed < 128 ? 128 : allowed > 2048 ? 2048 : allowed))
