#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. The system's python3 stays as it is.
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
python3 -m pip --version || { apt-get update && apt-get install -y python3 python3-pip; }
python3 -m pip install --upgrade --target "$root/libraries" "numpy>=1.26"
chmod -R a+rX "$root/libraries"
