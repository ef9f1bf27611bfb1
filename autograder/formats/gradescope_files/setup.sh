#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
umask 022

root=$(dirname "$(realpath "$0")")
[ -d "$root/source" ] || root=$(dirname "$root")
runtime=$root/runtime

# Student code runs as `nobody`, who may read the runtime and nothing else of ours.
chmod 700 "$root/source"
if [ "$root" = /autograder ] && [ -f /tmp/autograder.zip ]; then
    chmod 600 /tmp/autograder.zip
fi

if ! python3 -m pip --version; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-pip
fi
python3 -m pip install --quiet --upgrade --target "$runtime/tools" "uv>=0.8,<1"
uv=$runtime/tools/bin/uv

# The system's Python may be too old: uv then fetches the version that we were released with.
# One from a home folder will not do, since `nobody` could not import from it.
export UV_PYTHON_INSTALL_DIR=$runtime/python UV_NATIVE_TLS=1
PATH=/usr/local/bin:/usr/bin:/bin${MORE_PYTHONS:+:$MORE_PYTHONS} "$uv" venv --clear --no-project \
    --python "$(cat "$root/source/python-version")" "$runtime/venv"
python=$runtime/venv/bin/python

UV_COMPILE_BYTECODE=${UV_COMPILE_BYTECODE:-1} "$uv" pip install --quiet --python "$python" \
    --requirements "$root/source/requirements.txt"
libraries=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -r "$root/source/package/." "$libraries"
"$python" -m compileall -q "$libraries/autograder"

# Better a failed build now than a failed class later.
TREEGRADE_MEMORY_MB=$(HOST_MEGABYTES=768 bash "$root/source/notebook_megabytes.sh") \
    "$python" -I -m autograder.formats.gradescope_run "$root" --self-test
