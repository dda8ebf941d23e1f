#!/usr/bin/env bash
# Unpacks Dear ImGui and the QR library from Debian's source packages into FOLDER, for machines that cannot reach
# GitHub. It uses a private package list, and changes nothing in the system's apt set-up.
set -euo pipefail

folder=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$folder" "$work/lists/partial" "$work/cache"
cd "$work"

# shellcheck disable=SC2016 # the format is apt's own
address() { apt-get indextargets --format '$(REPO_URI)' "$@" | grep -v security | head -n 1; }
mirror=$(address 'Origin: Debian' 'Label: Debian' || address --no-release-info 'Component: main')

# An older system lacks this suite's signing key; the hashes below vouch for the files instead.
echo "deb-src [trusted=yes] $mirror forky main" >sources.list
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$work/lists"
  -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" source --download-only imgui qr-code-generator

unpack() {
  echo "$3  $2" | sha256sum --check --quiet
  mkdir "$1"
  tar -xf "$2" -C "$1" --strip-components=1
  rm -rf "${folder:?}/$1"
  mv "$1" "$folder/$1"
}
unpack imgui imgui_1.92.2b+ds.orig.tar.xz e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
unpack qrcodegen qr-code-generator_1.8.0.orig.tar.gz 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60
