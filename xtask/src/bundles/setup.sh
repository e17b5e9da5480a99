#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu 22.04, to build the image.
set -euo pipefail
cd "$(dirname "$0")"
languages="@LANGUAGES@"

packages=()
need() { command -v "$1" >/dev/null || packages+=("$2"); }
need curl curl
for language in $languages; do
    case $language in
        python) need python3 python3; need pep8 pep8 ;;
        java) need javac default-jdk-headless ;;
        go) need go golang-go ;;
        rust) need rustc rustc ;;
        cpp) need g++ g++ ;;
    esac
done
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates "${packages[@]}"
fi

# Ubuntu's own Node.js is too old.
if [[ $languages == *javascript* ]] && ! node -e 'process.exit(+(parseInt(process.versions.node) < 18))' 2>/dev/null; then
    curl -fsSL https://nodejs.org/dist/v22.11.0/node-v22.11.0-linux-x64.tar.gz | tar -xz --strip-components=1 -C /usr/local
fi

bash get-queens . bin
# This also builds each language's harness, so that no student waits for it.
bin/queens doctor
